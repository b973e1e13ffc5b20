//! Judges a heuristic against the truth, on every board: is it admissible, is it consistent, and
//! where does it first fail?

use std::collections::BTreeMap;
use std::sync::Arc;

use board::state::{Packed, State};
use board::{Board, Cost, Direction, Goal, Result, Size};
use search::heuristics::Term;
use search::heuristics::any::AnyEstimator;
use search::heuristics::exact::{Exact, rank};
use search::heuristics::number::Decimal;
use serde::{Deserialize, Serialize};
use solver::Heuristic;
use solver::job::{Count, Job, Tools};
use solver::preparing::estimator;
use solver::recipe::refuse_pushes;

use crate::given::Given;

/// Programs print fractions to a few places, so theirs may be out by this much.
const ROUNDING: f64 = 0.01;

/// The heuristic to judge.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Candidate {
    /// A name or a formula. With `values`, it is what they are compared with.
    pub heuristic: Option<Heuristic>,
    /// What someone's own program printed: boards, each with its h.
    pub values: Option<String>,
    /// A board of up to nine cells, or a name for a 3×3 goal.
    pub goal: Goal,
    /// What a distance counts.
    pub cost: Cost,
}

/// A board, and what is known of it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Witness {
    /// The board.
    pub board: Board,
    /// Its h.
    pub h: Decimal,
    /// Its true distance.
    pub distance: u32,
    /// A shortest solution.
    pub moves: Vec<Direction>,
    /// The neighbour to which h falls by more than the move costs, if that is its fault.
    pub next: Option<Inconsistency>,
    /// What its h is made of.
    pub terms: Vec<Term>,
}

/// A move, and the h that it leads to.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Inconsistency {
    pub board: Board,
    pub h: Decimal,
    pub direction: Direction,
    pub cost: u8,
}

/// Where someone's values differ from the heuristic that they meant.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Difference {
    /// On how many boards.
    pub boards: u32,
    /// The nearest of them.
    pub board: Board,
    /// Their value there.
    pub h: Decimal,
    /// The heuristic's.
    pub expected: Decimal,
}

/// The boards at one true distance.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "QualityRow"))]
pub struct Row {
    pub distance: u32,
    pub boards: u32,
    pub least: Decimal,
    pub mean: f64,
    pub most: Decimal,
    /// Each h, rounded up, and how many boards have it.
    pub dots: Vec<(u32, u32)>,
}

/// The verdict on the boards measured so far, which are the nearest.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct QualityReport {
    /// How many were measured.
    pub boards: u32,
    /// How many can reach the goal.
    pub solvable: u32,
    /// How many of the values given were for boards that can't.
    pub unsolvable: u32,
    /// The mean h.
    pub mean: f64,
    /// The mean true distance.
    pub true_mean: f64,
    /// On how many h is above the true distance.
    pub overestimates: u32,
    /// The nearest of those.
    pub overestimate: Option<Witness>,
    /// The nearest board from which h falls by more than a move costs.
    pub inconsistency: Option<Witness>,
    /// How many moves joined two boards that were measured.
    pub pairs: u32,
    /// Between the values and the heuristic, if both were given.
    pub difference: Option<Difference>,
    /// By distance.
    pub rows: Vec<Row>,
}

impl QualityReport {
    /// A consistent heuristic never overestimates, so values that do are not, even if the move at
    /// fault is between boards that weren't given.
    pub fn is_consistent(&self) -> bool {
        self.inconsistency.is_none() && self.overestimate.is_none()
    }
}

/// Measures the boards in order of their distance, so the first fault found is the nearest.
pub struct Quality {
    measured: QualityReport,
    table: Arc<Exact>,
    cost: Cost,
    estimator: Option<AnyEstimator>,
    given: Option<Given>,
    /// The h of each board measured, by its rank.
    known: Vec<Option<Decimal>>,
    waiting: Box<dyn Iterator<Item = (Board, u32)>>,
    /// The last row's dots.
    dots: BTreeMap<u32, u32>,
    done: usize,
}

pub(super) fn place(board: &Board) -> usize {
    rank(board.size(), |cell| board.tiles()[usize::from(cell)])
}

impl Job for Quality {
    type Task = Candidate;
    type Progress = Count;
    type Output = QualityReport;

    fn start(
        Candidate { heuristic, values, goal, cost }: Candidate,
        tools: &Tools,
    ) -> Result<Self> {
        let goal = if let Goal::Board(board) = goal { board } else { goal.board(Size::default())? };
        Exact::shared(&goal, "heuristic")?;
        refuse_pushes(cost, "a heuristic")?;
        let known = vec![None; (1..=goal.size().cells()).product()];
        let measured =
            QualityReport { solvable: known.len() as u32 / 2, ..QualityReport::default() };
        let name = heuristic.as_ref().map(Heuristic::to_string).unwrap_or_default();
        let given = values.map(|text| Given::new(text, &name, goal, known.len()));
        let estimator = heuristic
            .as_ref()
            .map(|heuristic| estimator(heuristic, &goal, cost, &tools.tables))
            .transpose()?;
        let table = Exact::costing(&goal, cost);
        let (waiting, dots) = (Box::new(table.clone().boards()), BTreeMap::new());
        Ok(Self { measured, table, cost, estimator, given, known, waiting, dots, done: 0 })
    }

    fn step(&mut self) -> Result<bool> {
        if let Some(given) = &mut self.given
            && !given.is_read
        {
            given.read_on()?;
            self.measured.unsolvable = given.unsolvable;
            return Ok(false);
        }
        for _ in 0..1000 {
            let Some((board, distance)) = self.waiting.next() else { return Ok(true) };
            self.done += 1;
            if let Some(h) = self.h(&board)? {
                self.count(h, distance);
                self.judge(&board, h, distance);
            }
        }
        Ok(false)
    }

    fn progress(&self) -> Count {
        Count { done: self.done, total: self.measured.solvable as usize }
    }

    fn output(&self) -> QualityReport {
        let mut measured = self.measured.clone();
        if let Some(last) = measured.rows.last_mut() {
            last.dots = self.dots.clone().into_iter().collect();
        }
        // Until here, each mean was a sum.
        for row in &mut measured.rows {
            measured.mean += row.mean;
            measured.true_mean += f64::from(row.distance) * f64::from(row.boards);
            row.mean /= f64::from(row.boards);
        }
        measured.mean /= f64::from(measured.boards.max(1));
        measured.true_mean /= f64::from(measured.boards.max(1));
        measured
    }
}

impl Quality {
    /// The value given for a board, if values were given, or else the heuristic's.
    fn h(&mut self, board: &Board) -> Result<Option<Decimal>> {
        let expected = || self.estimator.as_ref().map(|estimator| estimator.h(board)).transpose();
        let Some(given) = &self.given else { return expected() };
        let Some(h) = given.by_rank[place(board)] else { return Ok(None) };
        let is_rounded = |expected: &Decimal| {
            expected.value().fract() != 0.0 && (expected.value() - h.value()).abs() < ROUNDING
        };
        if let Some(expected) =
            expected()?.filter(|expected| *expected != h && !is_rounded(expected))
        {
            self.measured
                .difference
                .get_or_insert(Difference { boards: 0, board: *board, h, expected })
                .boards += 1;
        }
        Ok(Some(h))
    }

    fn count(&mut self, h: Decimal, distance: u32) {
        let rows = &mut self.measured.rows;
        if rows.last().is_none_or(|row| row.distance != distance) {
            if let Some(last) = rows.last_mut() {
                last.dots = std::mem::take(&mut self.dots).into_iter().collect();
            }
            rows.push(Row { distance, boards: 0, least: h, mean: 0.0, most: h, dots: Vec::new() });
        }
        let row = rows.last_mut().expect("there is one by now");
        (row.least, row.most) = (row.least.min(h), row.most.max(h));
        row.boards += 1;
        row.mean += h.value();
        self.measured.boards += 1;
        *self.dots.entry(dot(h)).or_default() += 1;
    }

    fn judge(&mut self, board: &Board, h: Decimal, distance: u32) {
        self.known[place(board)] = Some(h);
        if h > Decimal::whole(distance) {
            self.measured.overestimates += 1;
            if self.measured.overestimate.is_none() {
                self.measured.overestimate = Some(self.witness(board, h, None));
            }
        }
        // Each move is looked at once, both ways, from whichever of its boards is measured second.
        for (slide, near) in
            Direction::ALL.into_iter().filter_map(|direction| board.slide(direction))
        {
            if self.measured.inconsistency.is_some() {
                return;
            }
            let Some(near_h) = self.known[place(&near)] else { continue };
            let (cost, direction) = (self.cost.of(slide.tile), slide.direction);
            self.measured.pairs += 1;
            let is_printed =
                self.given.is_some() && [h, near_h].iter().any(|h| h.value().fract() != 0.0);
            let most = Decimal::from(cost)
                + Decimal::new(ROUNDING).filter(|_| is_printed).unwrap_or_default();
            if h > near_h + most {
                let fall = Inconsistency { board: near, h: near_h, direction, cost };
                self.measured.inconsistency = Some(self.witness(board, h, Some(fall)));
            } else if near_h > h + most {
                let fall =
                    Inconsistency { board: *board, h, direction: direction.opposite(), cost };
                self.measured.inconsistency = Some(self.witness(&near, near_h, Some(fall)));
            }
        }
    }

    fn witness(&self, board: &Board, h: Decimal, next: Option<Inconsistency>) -> Witness {
        let distance = |board: &Board| self.table.distance(&Packed::pack(board));
        let nearer = |from: &Board| {
            let slides = Direction::ALL.into_iter().filter_map(|direction| from.slide(direction));
            slides.into_iter().find(|(slide, to)| {
                distance(to) + u16::from(self.cost.of(slide.tile)) == distance(from)
            })
        };
        let path = std::iter::successors(nearer(board), |(_, from)| nearer(from));
        let moves = path.map(|(slide, _)| slide.direction).collect();
        let estimator = self.estimator.as_ref().filter(|_| self.given.is_none());
        let terms = estimator.map_or(Vec::new(), |estimator| estimator.terms(board));
        Witness { board: *board, h, distance: distance(board).into(), moves, next, terms }
    }
}

/// Where a plot shows an h. Rounded up, it is above the diagonal just when it overestimates. Past
/// any distance it keeps only a few digits, so that the dots stay few.
fn dot(h: Decimal) -> u32 {
    let whole = h.value().ceil() as u32;
    if whole < 256 { whole } else { whole.next_multiple_of(1 << (whole.ilog2() - 4)) }
}
