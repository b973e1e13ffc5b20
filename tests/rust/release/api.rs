//! The crate's root. Much of this is checked by compiling.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::time::Duration;

use eight_puzzle::Direction::{self, Down, Left, Right, Up};
use eight_puzzle::{
    Algorithm, Board, Error, ErrorCode, Goal, Heuristic, Method, ShuffleOptions, Size, Solution,
    SolveOptions, shuffle, solve,
};
use serde::Serialize;
use serde_json::json;

use super::keeps_json;

const GOAL: &str = "1 2 3/4 5 6/7 8 0";
const NEAR: &str = "1 0 3/4 2 6/7 5 8";

macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!(
    Algorithm, Board, Direction, Error, ErrorCode, Goal, Heuristic, Method, ShuffleOptions, Size,
    Solution, SolveOptions => Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
);
implement!(Algorithm, Board, Direction, ErrorCode, Goal, Method, Size => Copy + Eq + Hash + Display);
implement!(Heuristic => Clone + Eq + Hash + Display);
implement!(Algorithm, Board, Direction, ErrorCode, Heuristic, Method, Size, Solution => PartialEq + Serialize);
implement!(Algorithm, Board, Direction, Goal, Heuristic, Size => FromStr<Err = Error>);
implement!(Board, Direction, Size => Ord);
implement!(Goal, ShuffleOptions, Size => Copy + Default);
implement!(SolveOptions => Clone + Default);
implement!(Error => Eq + std::error::Error);

const _: fn(&Board, &SolveOptions) -> Result<Solution, Error> = solve;
const _: fn(&ShuffleOptions) -> Result<Board, Error> = shuffle;
const _: fn(Size, &[u8]) -> Result<Board, Error> = Board::new;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board) -> &[u8] = Board::tiles;
const _: fn(&Board) -> (usize, usize) = Board::blank_position;
const _: fn(&Board, Direction) -> Result<Board, Error> = Board::moved;
const _: fn(&Board) -> usize = Board::inversions;
const _: [fn(&Board, &Goal) -> bool; 2] = [Board::is_goal, Board::is_solvable];
const _: fn(usize, usize) -> Result<Size, Error> = Size::new;
const _: [fn(Size) -> usize; 3] = [Size::width, Size::height, Size::cells];
const _: fn(Direction) -> Direction = Direction::opposite;
const _: fn(&Goal, Size) -> Result<Board, Error> = Goal::board;
const _: fn(&Error) -> ErrorCode = Error::code;
const _: fn(SolveOptions, Goal) -> SolveOptions = SolveOptions::goal;
const _: fn(ShuffleOptions, Goal) -> ShuffleOptions = ShuffleOptions::goal;

fn board(text: &str) -> Board {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

#[test]
fn boards_sizes_and_directions() {
    let wide = Board::new(size(3, 2), &[4, 1, 3, 2, 0, 5]).unwrap();
    assert_eq!((wide.size().width(), wide.size().height(), wide.size().cells()), (3, 2, 6));
    assert_eq!(wide.tiles(), [4, 1, 3, 2, 0, 5]);
    assert_eq!(wide.rows().collect::<Vec<&[u8]>>(), [[4, 1, 3], [2, 0, 5]]);
    assert_eq!((wide.blank_position(), wide.inversions()), ((1, 1), 4));
    let around = [(Up, "4 0 3/2 1 5"), (Left, "4 1 3/0 2 5"), (Right, "4 1 3/2 5 0")];
    let around = around.map(|(direction, text)| (direction, board(text)));
    assert_eq!(wide.neighbours().collect::<Vec<(Direction, Board)>>(), around);
    assert!(around.iter().all(|&(direction, next)| wide.moved(direction) == Ok(next)));
    assert_eq!((wide.to_string(), json!(wide)), ("4 1 3/2 0 5".into(), json!("4 1 3/2 0 5")));
    assert_eq!((wide.size().to_string(), json!(wide.size())), ("3×2".into(), json!("3×2")));
    assert_eq!(
        ["4x3", "4×3", "4"].map(str::parse),
        [(4, 3), (4, 3), (4, 4)].map(|(w, h)| Size::new(w, h))
    );
    assert_eq!(Size::default(), size(3, 3));
    assert!(board(NEAR) < board(GOAL) && size(2, 10) < size(3, 2));

    assert_eq!(Direction::ALL, [Up, Down, Left, Right]);
    assert!(Direction::ALL.is_sorted());
    for direction in Direction::ALL {
        // No wildcard: callers were allowed to match all four.
        let (letter, opposite) = match direction {
            Up => ("U", Down),
            Down => ("D", Up),
            Left => ("L", Right),
            Right => ("R", Left),
        };
        assert_eq!((letter.parse(), direction.opposite()), (Ok(direction), opposite));
    }
}

#[test]
fn goals() {
    assert_eq!(Goal::default(), Goal::Ordered);
    let sheet = board("2 8 3/1 6 4/7 0 5");
    for (goal, name, target, is_reached) in [
        (Goal::Ordered, "ordered", GOAL, false),
        (Goal::BlankFirst, "blank-first", "0 1 2/3 4 5/6 7 8", false),
        (Goal::Spiral, "spiral", "1 2 3/8 0 4/7 6 5", true),
        (Goal::Spiral, "spiral", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7", true),
        (Goal::Board(board("1 2/3 0")), "1 2/3 0", "1 2/3 0", false),
    ] {
        let target = board(target);
        assert_eq!((goal.to_string(), name.parse()), (name.into(), Ok(goal)));
        assert_eq!(goal.board(target.size()), Ok(target));
        assert!(target.is_goal(&goal) && !sheet.is_goal(&goal), "{name}");
        assert_eq!(sheet.is_solvable(&goal), is_reached, "{name}");
    }
}

#[test]
fn every_documented_form_of_a_board_is_read() {
    let blanks = ["_", ".", "x", "*", "-1", "None", "null", "nan", "blank", "b", "□", "9"];
    let blanks = blanks.map(|blank| NEAR.replace('0', blank));
    let forms = [
        "103426758",
        "103 426 758",
        "1,0,3,4,2,6,7,5,8",
        "1 0 3; 4 2 6; 7 5 8",
        "1\t\t3\r\n4\t2\t6\r\n7\t5\t8",
        "board = [[1, 0, 3], [4, 2, 6], [7, 5, 8]]",
        "[[1 0 3]\n [4 2 6]\n [7 5 8]]",
        "| 1 |   | 3 |\n|---|---|---|\n| 4 | 2 | 6 |\n| 7 | 5 | 8 |",
        "┌───┬───┬───┐\n│ 1 │   │ 3 │\n│ 4 │ 2 │ 6 │\n│ 7 │ 5 │ 8 │\n└───┴───┴───┘",
        "3\n1 0 3\n4 2 6\n7 5 8",
        "3x3: 1 0 3 4 2 6 7 5 8",
        "# easy\nBoard 7: 1 0 3/4 2 6/7 5 8",
        "๑๐๓๔๒๖๗๕๘",
    ];
    for form in forms.into_iter().chain(blanks.iter().map(String::as_str)) {
        assert_eq!(board(form).to_string(), NEAR, "{form}");
    }
}

#[test]
fn names() {
    fn shown<T: Display + Serialize>(value: T, name: &str) {
        assert_eq!((value.to_string(), json!(value)), (name.into(), json!(name)));
    }
    fn named<T: Display + Serialize + FromStr<Err = Error> + PartialEq + Debug>(
        value: T,
        name: &str,
    ) {
        shown(&value, name);
        for text in [name.to_lowercase(), name.to_uppercase()] {
            assert_eq!(text.parse().as_ref(), Ok(&value));
        }
    }
    for (direction, name) in [(Up, "UP"), (Down, "DOWN"), (Left, "LEFT"), (Right, "RIGHT")] {
        named(direction, name);
    }
    for (algorithm, name) in [
        (Algorithm::AStar, "astar"),
        (Algorithm::IdaStar, "idastar"),
        (Algorithm::Greedy, "greedy"),
        (Algorithm::Bfs, "bfs"),
    ] {
        named(algorithm, name);
        shown(Method::Search(algorithm), name);
    }
    assert_eq!(["A*", "IDA*"].map(str::parse), [Ok(Algorithm::AStar), Ok(Algorithm::IdaStar)]);
    shown(Method::Beam, "beam");
    shown(Method::Reduction, "reduction");
    named(Heuristic::Manhattan, "manhattan");
    named(Heuristic::Misplaced, "misplaced");
    named(Heuristic::LinearConflict, "linear-conflict");
    named(Heuristic::PatternDb, "pattern-db");
    named(Heuristic::Exact, "exact");
    shown(ErrorCode::InvalidBoard, "invalid_board");
    shown(ErrorCode::InvalidMove, "invalid_move");
    shown(ErrorCode::InvalidOption, "invalid_option");
    shown(ErrorCode::BlockedMove, "blocked_move");
    shown(ErrorCode::Unsolvable, "unsolvable");
    shown(ErrorCode::Limit, "limit");
}

#[test]
fn a_solution_has_its_fields() {
    let solution = solve(&board(NEAR), &SolveOptions::default()).unwrap();
    let text = serde_json::to_string(&solution).unwrap();
    let old = r#"{"moves":["DOWN","DOWN","RIGHT"],"length":3,"optimal":true,"lowerBound":3,"nodesExpanded":3,"nodesGenerated":9,"seconds":"<number>","algorithm":"astar","heuristic":"manhattan"}"#;
    assert!(keeps_json(&text, old), "{text}");

    let Solution { moves, length, optimal, lower_bound, algorithm, heuristic, .. } = solution;
    let moves: Vec<Direction> = moves;
    assert_eq!((moves, length, optimal, lower_bound), (vec![Down, Down, Right], 3u32, true, 3u32));
    assert_eq!((solution.nodes_expanded, solution.nodes_generated), (3u64, 9u64));
    assert_eq!(
        (algorithm, heuristic),
        (Method::Search(Algorithm::AStar), Some(Heuristic::Manhattan))
    );
    assert!(solution.seconds >= 0f64);
}

#[test]
fn solve_options_take_a_value_or_an_option() {
    let start = board("2 8 3/1 6 4/7 0 5");
    let found = |options: SolveOptions| {
        let solution = solve(&start, &options.goal(Goal::Spiral)).unwrap();
        (solution.length, solution.algorithm, solution.heuristic)
    };
    let (algorithm, heuristic) = (Algorithm::IdaStar, Heuristic::Misplaced);
    let plain = SolveOptions::default();
    let bare =
        plain.clone().algorithm(algorithm).heuristic(heuristic.clone()).time_limit(Duration::MAX);
    let wrapped = plain.algorithm(Some(algorithm)).heuristic(Some(heuristic.clone()));
    for options in [bare.clone(), wrapped.time_limit(Some(Duration::from_secs(600)))] {
        assert_eq!(found(options), (5, Method::Search(algorithm), Some(heuristic.clone())));
    }
    assert_eq!(
        found(
            bare.clone()
                .time_limit(Duration::ZERO)
                .algorithm(None)
                .heuristic(None)
                .time_limit(None)
        ),
        (5, Method::Search(Algorithm::AStar), Some(Heuristic::Manhattan))
    );
    assert_eq!(found(bare.algorithm(Algorithm::Bfs)), (5, Method::Search(Algorithm::Bfs), None));
}

#[test]
fn the_automatic_method_answers_with_no_time() {
    let start = shuffle(&ShuffleOptions::default().size(size(6, 6)).seed(1)).unwrap();
    let solution = solve(&start, &SolveOptions::default().time_limit(Duration::ZERO)).unwrap();
    let end = solution.moves.iter().try_fold(start, |board, &direction| board.moved(direction));
    assert!(end.unwrap().is_goal(&Goal::Ordered));
    assert!(!solution.optimal && solution.lower_bound < solution.length);
}

#[test]
fn seeds_give_their_boards() {
    for line in include_str!("../../stored/seeds.txt").lines() {
        let fields: Vec<_> = line.split('|').collect();
        let options = ShuffleOptions::default()
            .size(fields[0].parse::<Size>().ok())
            .distance(fields[1].parse::<u32>().ok())
            .seed(fields[2].parse::<u64>().ok());
        assert_eq!(shuffle(&options), Ok(board(fields[3])), "{line}");
    }
    let options = ShuffleOptions::default().size(size(3, 3)).distance(20).seed(7);
    assert_eq!(shuffle(&options), Ok(board("1 7 4/5 6 3/2 8 0")));
    let goal = Goal::Board(board("0 1/3 2"));
    let any = shuffle(&options.size(None).distance(None).seed(None).goal(goal)).unwrap();
    assert!(any.is_solvable(&goal) && !any.is_goal(&goal));
}

#[test]
fn errors_have_their_codes() {
    use ErrorCode::*;
    let (solving, shuffling) = (SolveOptions::default(), ShuffleOptions::default());
    let large = shuffle(&shuffling.size(size(5, 5)).seed(1)).unwrap();
    let hurried = solving.clone().algorithm(Algorithm::AStar).time_limit(Duration::ZERO);
    let cases = [
        (InvalidBoard, "1 2 3/4 5 5/6 8 0".parse::<Board>().err()),
        (InvalidBoard, Board::new(size(2, 2), &[1, 2, 0]).err()),
        (InvalidBoard, Size::new(1, 11).err()),
        (InvalidMove, "sideways".parse::<Direction>().err()),
        (InvalidOption, "nonsense".parse::<Algorithm>().err()),
        (InvalidOption, "nonsense".parse::<Heuristic>().err()),
        (InvalidOption, "nonsense".parse::<Goal>().err()),
        (InvalidOption, "nonsense".parse::<Size>().err()),
        (InvalidOption, Goal::Board(large).board(size(3, 3)).err()),
        (InvalidOption, solve(&large, &solving.clone().heuristic(Heuristic::Exact)).err()),
        (InvalidOption, shuffle(&shuffling.distance(32)).err()),
        (BlockedMove, board(GOAL).moved(Down).err()),
        (Unsolvable, solve(&board("283164705"), &solving).err()),
        (Limit, solve(&large, &hurried).err()),
    ];
    for (index, (code, error)) in cases.into_iter().enumerate() {
        assert_eq!(error.map(|error| error.code()), Some(code), "case {index}");
    }
}
