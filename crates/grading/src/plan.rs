//! What the probe calls. The smallest boards come first, as a finding's board is the first that
//! shows it.

use std::sync::LazyLock;

use board::plain::Plain;
use board::state::{Packed, State};
use board::{Board, Goal, Size};
use diagnosis::range::Range;
use diagnosis::task::Task;
use search::heuristics::exact::Exact;
use serde::{Serialize, Serializer};
use solver::Heuristic;
use solver::shuffle::Shuffler;

use crate::programs::Module;

/// How much of the processor's time one call may take.
const CALL_SECONDS: u32 = 3;
/// How long the host lets a whole program run.
pub const PROGRAM_SECONDS: u32 = 9;
/// How much memory it lets one have.
pub const MEGABYTES: u32 = 512;

/// The first two are the nearest boards on which a search that ignores a shorter way can go wrong. On
/// each of the others it does, under every move order and tie-break that lets it.
pub const SHOW_NO_UPDATE: [&str; 4] =
    ["1 3 5/4 0 8/7 6 2", "1 2 3/7 0 8/5 6 4", "1 2 3/8 6 7/4 0 5", "1 2 3/0 8 5/6 4 7"];

/// One call of a program's.
#[derive(Clone, Serialize)]
#[serde(tag = "call", rename_all = "lowercase")]
pub enum Call {
    Blank(On),
    Goal(On),
    Neighbours(On),
    Solvable(On),
    Equal {
        #[serde(serialize_with = "tiles")]
        board: Board,
        #[serde(serialize_with = "tiles")]
        other: Board,
    },
    Search(Search),
}

#[derive(Clone, Copy, Serialize)]
pub struct On {
    #[serde(serialize_with = "tiles")]
    pub board: Board,
}

#[derive(Clone, Serialize)]
pub struct Search {
    #[serde(serialize_with = "tiles")]
    pub board: Board,
    /// With none, the argument is left out.
    pub heuristic: Option<Heuristic>,
    /// The probe stops a search that expands more.
    pub limit: u64,
    #[serde(skip)]
    pub shortest: usize,
    #[serde(skip)]
    pub range: Range,
}

fn tiles<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(board.tiles())
}

impl Call {
    pub fn board(&self) -> Board {
        match self {
            Self::Blank(on) | Self::Goal(on) | Self::Neighbours(on) | Self::Solvable(on) => {
                on.board
            }
            Self::Equal { board, .. } | Self::Search(Search { board, .. }) => *board,
        }
    }

    pub fn is_by_misplaced(&self) -> bool {
        matches!(self, Self::Search(Search { heuristic: Some(Heuristic::Misplaced), .. }))
    }

    /// What the program calls it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Blank(_) => "get_blank_position",
            Self::Goal(_) => "is_goal",
            Self::Neighbours(_) => "get_neighbors",
            Self::Solvable(_) => "is_solvable",
            Self::Equal { .. } => "__eq__/__hash__",
            Self::Search(_) => "a_star_search",
        }
    }
}

impl Search {
    pub fn task(&self) -> Task {
        Task::new(self.board, Goal::Ordered, self.heuristic.clone())
    }
}

/// The lab sheet's.
pub fn goal() -> Board {
    Goal::Ordered.board(Size::default()).expect("it fits any size")
}

/// The same for every program.
pub static CALLS: LazyLock<Vec<Call>> = LazyLock::new(|| {
    let (exact, mut shuffler) = (Exact::of(&goal()), Shuffler::new(8));
    let mut draw = |distance, most: u32| {
        let count = exact.count(distance);
        let drawn = shuffler.sample(count, most.min(count));
        drawn.into_iter().map(|index| exact.board(distance, index)).collect::<Vec<_>>()
    };
    // Within four moves, the blank stands in every cell.
    let near: Vec<Board> = (0..=4).flat_map(|distance| draw(distance, 16)).collect();
    let far: Vec<Board> = (5..=30).flat_map(|distance| draw(distance, 1)).collect();
    let swaps = (0..8).flat_map(|one| (one + 1..8).map(move |other| goal().swapped(one, other)));
    let unsolvable = near.iter().chain(&far).map(|board| {
        let [one, two] = [1, 2].map(|tile| usize::from(board.cells_by_tile()[tile]));
        board.swapped(one, two)
    });
    let mixed: Vec<Board> = (near.iter().copied().chain(swaps.clone()))
        .chain(Goal::NAMED.iter().flat_map(|goal| goal.board(Size::default())))
        .chain(far.iter().copied().chain(unsolvable))
        .collect();
    let on = |boards: &[Board], call: fn(On) -> Call| {
        boards.iter().map(|&board| call(On { board })).collect::<Vec<_>>()
    };
    let alike = near.iter().map(|&board| (board, board));
    let unlike = near[1..].iter().copied().chain(swaps).map(|other| (goal(), other));
    let unlike = unlike.chain(near.windows(2).map(|pair| (pair[0], pair[1])));
    let equal = alike.chain(unlike).map(|(board, other)| Call::Equal { board, other }).collect();

    let search = |board: Board, heuristic: Option<Heuristic>| {
        let task = Task::new(board, Goal::Ordered, heuristic.clone());
        let range = Range::new(&task, &Default::default()).expect("these searches are small");
        let shortest = exact.distance(&Packed::pack(&board));
        let limit = 2 * range.most_counted + 200;
        Search { board, heuristic, limit, shortest: shortest.into(), range }
    };
    let mut searches = Vec::new();
    for distance in 0..=19 {
        for board in draw(
            distance,
            match distance {
                0..4 => 8,
                4..13 => 3,
                _ => 1,
            },
        ) {
            searches.push(search(board, Some(Heuristic::Manhattan)));
            searches.extend((distance <= 11).then(|| search(board, Some(Heuristic::Misplaced))));
        }
    }
    let telling = SHOW_NO_UPDATE.iter().flat_map(|text| Board::from_plain(text));
    searches.extend(telling.map(|board| search(board, Some(Heuristic::Manhattan))));
    searches.sort_by_key(|search| search.shortest);
    // One board comes first and last, to show whether searches spoil one another.
    let twice = search(draw(5, 1)[0], None);
    let searches = [twice.clone()].into_iter().chain(searches).chain([twice]);

    let parts =
        [on(&near, Call::Blank), on(&mixed, Call::Goal), on(&near, Call::Neighbours), equal];
    let rest = [on(&mixed, Call::Solvable), searches.map(Call::Search).collect()];
    parts.into_iter().chain(rest).flatten().collect()
});

/// What the probe is given for one program, as JSON.
pub fn plan(files: &[Module]) -> String {
    let plan = serde_json::json!({
        "files": files, "calls": *CALLS, "seconds": CALL_SECONDS, "megabytes": MEGABYTES,
    });
    plan.to_string()
}
