//! Learns the weights of `search::heuristics::learned` from boards that it draws itself.
//!
//! A narrow beam solves a board. In each layer, the node that the solution went through should have
//! ranked first. So the weights take a step that lowers its score, and raises those of rivals drawn
//! from the layer by a softmax. That is the gradient of the cross-entropy.

mod boards;

use std::sync::Arc;

use board::{Cost, Direction, Puzzle};
use search::algorithms::Counts;
use search::algorithms::wide_beam::{Beam, Outcome};
use search::heuristics::learned::features::{SHARING, SLOTS};
use search::heuristics::learned::model::{Kind, Model, UNIT};
use search::heuristics::learned::scored::Scored;

use self::boards::Source;

/// More boards teach more than wider beams do.
const WIDTH: usize = 100;
const LENIENCY: f32 = 0.6;

/// So many are drawn from every `EVERY`th layer.
const RIVALS: usize = 2;
const EVERY: usize = 3;

/// RMSprop's first rate, which falls evenly to nothing, and how fast its mean squares forget.
const RATE: f32 = 0.008;
const FORGETTING: f32 = 0.005;

/// Keeps the steps of rare features small.
const DAMPING: f32 = 0.3;

/// The weights that the same kind, cost and number of boards always give.
pub fn train(kind: Kind, cost: Cost, boards: usize) -> Vec<i8> {
    let mut source = Source::new(kind);
    let mut weights = vec![0.0; SHARING.weights];
    let mut mean_squares = vec![0.0; weights.len()];
    // The means start at 0, and are divided by this to make up for it.
    let mut warmth = 0.0;
    for done in 0..boards {
        let model = Arc::new(Model::new(&rounded(&weights)));
        let slopes = Race::run(source.puzzle(), cost, model.clone(), &mut source).gradient(model);
        let rate = RATE * (1.0 - done as f32 / boards as f32);
        warmth += FORGETTING * (1.0 - warmth);
        for ((weight, mean_square), slope) in weights.iter_mut().zip(&mut mean_squares).zip(slopes)
        {
            *mean_square += FORGETTING * (slope * slope - *mean_square);
            *weight -= rate * slope / ((*mean_square / warmth).sqrt() + DAMPING);
        }
    }
    rounded(&weights)
}

fn rounded(weights: &[f32]) -> Vec<i8> {
    weights.iter().map(|weight| (weight * UNIT).round() as i8).collect()
}

/// What one beam has to teach.
struct Race {
    puzzle: Puzzle,
    cost: Cost,
    /// The solution or, if the beam stalled, the way to its best board.
    winner: Vec<Direction>,
    /// The moves to each, layer by layer.
    rivals: Vec<Vec<Direction>>,
}

impl Race {
    fn run(puzzle: Puzzle, cost: Cost, model: Arc<Model>, source: &mut Source) -> Self {
        let mut beam = Beam::new(&puzzle, cost, model, WIDTH, LENIENCY);
        let mut rivals = Vec::new();
        loop {
            match beam.run(1, usize::MAX, &mut Counts::default()) {
                Outcome::Paused if beam.depth().is_multiple_of(EVERY) => {
                    rivals.extend(draw(&beam, source))
                }
                Outcome::Paused => {}
                Outcome::Solved(winner) | Outcome::Stalled(winner) => {
                    let depth = cost.steps(&winner).count();
                    rivals.truncate(depth / EVERY * RIVALS);
                    return Self { puzzle, cost, winner, rivals };
                }
                Outcome::TooLong => unreachable!("there is no limit"),
            }
        }
    }

    /// For each weight, how much more often the winner had its features than the rivals did.
    fn gradient(&self, model: Arc<Model>) -> Vec<f32> {
        let mut by_slot = vec![0i32; SLOTS];
        let (mut board, mut depth) = (Scored::new(&self.puzzle, model), 0);
        for (layer, number) in self.rivals.chunks(RIVALS).zip(1..) {
            let own = &self.winner[..self.cost.moves_in(number * EVERY, &self.winner)];
            switch(&mut board, &[], &own[depth..]);
            depth = own.len();
            board.features(|feature| by_slot[feature.slot()] += RIVALS as i32);
            for rival in layer {
                let fork = own.iter().zip(rival).take_while(|(one, other)| one == other).count();
                switch(&mut board, &own[fork..], &rival[fork..]);
                board.features(|feature| by_slot[feature.slot()] -= 1);
                switch(&mut board, &rival[fork..], &own[fork..]);
            }
        }
        let mut gradient = vec![0.0; SHARING.weights];
        for (index, count) in SHARING.weight_at.iter().zip(by_slot) {
            if let Some(index) = index {
                gradient[usize::from(*index)] += count as f32 / RIVALS as f32;
            }
        }
        gradient
    }
}

/// One rival from each equal part of the layer's softmax.
fn draw(beam: &Beam, source: &mut Source) -> [Vec<Direction>; RIVALS] {
    let best = beam.nodes().map(|(score, _)| score).min().unwrap_or_default();
    let add = |total: &mut f32, (score, _)| {
        *total += ((best - score) as f32 / UNIT).exp();
        Some(*total)
    };
    let totals: Vec<f32> = beam.nodes().scan(0.0, add).collect();
    std::array::from_fn(|part| {
        let point = (part as f32 + source.fraction()) / RIVALS as f32 * totals[totals.len() - 1];
        let index = totals.partition_point(|&total| total < point);
        let (_, moves) = beam.nodes().nth(index).expect("no point is past the last total");
        moves()
    })
}

fn switch(board: &mut Scored, undone: &[Direction], made: &[Direction]) {
    undone.iter().rev().for_each(|direction| board.slide(direction.opposite()));
    made.iter().for_each(|&direction| board.slide(direction));
}
