//! Whatever stands round an answer, a wrong one never passes and a right one is never marked wrong.

use board::plain::letters;
use eight_puzzle::{Board, Direction, Goal, ShuffleOptions, SolveOptions, shuffle, solve};
use notation::draw;
use proptest::prelude::*;
use proptest::sample::select;

use crate::class::summary_for;
use crate::support::{seeded, verdict};

const WORDS: &str = "I think this the answer is was not sure what it right left up down Right all \
    my solution move moves tile blank then and so very hard gave went got hope goal start time 3 \
    12 step path done found no last again ฉัน คิดว่า ถูก";
/// The grammar has no place for these, so a line with one of them among its words is a sentence.
const PLAIN_WORDS: [&str; 6] = ["honestly", "because", "teacher", "yesterday", "somehow", "think"];
const TITLES: &str =
    "Answer,Updated answer,Solution,Key,Optimal,Q1,Moves,Submitted At,Comment,Mark,Path";

/// A board, and moves for it that are right or have one fault.
#[derive(Clone, Debug)]
struct Answer {
    start: Board,
    moves: Vec<Direction>,
    key: Vec<Direction>,
}

impl Answer {
    fn is_right(&self) -> bool {
        self.moves == self.key
    }

    /// As far as they are legal.
    fn boards(&self) -> Vec<Board> {
        let mut boards = vec![self.start];
        for &way in &self.moves {
            boards.extend(boards[boards.len() - 1].moved(way));
        }
        boards
    }

    fn written(&self, form: usize) -> String {
        let names = Vec::from_iter(self.moves.iter().map(Direction::to_string));
        let boards = self.boards();
        let tile = |pair: &[Board]| {
            pair[1].tiles()[pair[0].tiles().iter().position(|&it| it == 0).unwrap()].to_string()
        };
        let drawn = |write: &dyn Fn(&Board) -> String| {
            Vec::from_iter(boards.iter().map(write)).join("\n\n")
        };
        match form {
            0 => letters(&self.moves),
            1 => names.join(", ").to_lowercase(),
            2 => format!("Right answer: {names:?} ({} moves)", names.len()),
            3 => names.join("\n"),
            4 => {
                names.iter().zip(1..).map(|(name, step)| format!("Step {step}: {name}\n")).collect()
            }
            5 => format!("Tiles moved: {}", Vec::from_iter(boards.windows(2).map(tile)).join(" ")),
            6 => drawn(&|board| board.to_string().replace('/', "\n")),
            7 => drawn(&|board| format!("{:?}", board.tiles())),
            _ => drawn(&|board| draw::board(board).join("\n")),
        }
    }
}

fn answers() -> impl Strategy<Value = Answer> {
    (3..12u32, any::<u64>(), 0..6usize).prop_map(|(distance, seed, fault)| {
        let start = shuffle(&ShuffleOptions::default().distance(distance).seed(seed)).unwrap();
        let key = solve(&start, &SolveOptions::default()).unwrap().moves;
        let moves = match fault {
            0 => key[..key.len() - 1].to_vec(),
            1 => [&key[..], &[Direction::Up]].concat(),
            2 => [&key[..key.len() - 1], &[Direction::Up]].concat(),
            _ => key.clone(),
        };
        Answer { start, moves, key }
    })
}

fn sentences() -> impl Strategy<Value = String> {
    let words = || prop::collection::vec(select(Vec::from_iter(WORDS.split_whitespace())), 0..5);
    (words(), select(&PLAIN_WORDS[..]), words(), select(&["", ".", "!", "?"][..])).prop_map(
        |(before, plain, after, end)| [before, vec![plain], after].concat().join(" ") + end,
    )
}

/// Sentences, figures, and the start or the goal under a label.
fn asides() -> impl Strategy<Value = Vec<String>> {
    let others = [
        "Start:\n{start}",
        "Goal:\n{goal}",
        "Goal state: {flat goal}",
        "Nodes expanded: 258",
        "Time: 0.25 s",
        "Moves left: 0",
    ];
    prop::collection::vec(
        prop_oneof![sentences(), select(others.to_vec()).prop_map(String::from)],
        0..3,
    )
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn prose_and_echoes_change_no_mark(answer in answers(), form in 0..9usize, above in asides(), below in asides(), joint in select(&["\n", "\n", "\n\n", ", ", ". "][..])) {
        let goal = Goal::Ordered.board(answer.start.size()).unwrap().to_string();
        let joint = if form > 5 || below.first().is_some_and(|it| it.contains('{')) { "\n" } else { joint };
        let text = format!("{}\n{}{joint}{}", above.join("\n"), answer.written(form).trim_end(), below.join("\n"))
            .replace("{start}", &answer.start.to_string().replace('/', "\n"))
            .replace("{goal}", &goal.replace('/', "\n"))
            .replace("{flat goal}", &goal);
        let mark = verdict(&answer.start, &Goal::Ordered, &text, false).map(|it| (it.solves, it.moves));
        match mark {
            Ok((solves, moves)) => prop_assert!(solves == answer.is_right() && (!solves || moves == answer.key), "{}", text),
            // Only a sentence may cost a right answer its mark.
            Err(error) => prop_assert!(!answer.is_right() || PLAIN_WORDS.iter().any(|it| text.contains(it)), "{}\n{}", text, error),
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn decoy_columns_change_no_mark(
        class in prop::collection::vec((answers(), sentences(), 0..100u8), 1..6),
        titles in Just(Vec::from_iter(TITLES.split(','))).prop_shuffle(),
        order in Just(vec![0, 1, 2, 3, 4]).prop_shuffle(),
        decoys in any::<[bool; 4]>(),
        form in 0..3usize,
    ) {
        let order = Vec::from_iter(order.into_iter().filter(|&kind| kind == 4 || decoys[kind]));
        let mut list = format!("Name,Board,{}\n", titles[..order.len()].join(","));
        for ((answer, sentence, figure), row) in class.iter().zip(1..) {
            let cells = [letters(&answer.key), sentence.clone(), figure.to_string(), "2026-03-04 09:15".into(), answer.written(form)];
            let cells = order.iter().map(|&kind| format!(",\"{}\"", cells[kind].replace('"', "'")));
            list += &format!("s{row},{}{}\n", answer.start, String::from_iter(cells));
        }
        // A question is no mark.
        for (mark, (answer, ..)) in summary_for(None, &list).iter().flat_map(|marks| marks.split(", ")).zip(&class) {
            prop_assert!(!mark.ends_with('?') && mark.ends_with("shortest") == answer.is_right(), "{}\n{}", list, mark);
        }
    }
}
