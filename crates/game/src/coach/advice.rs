//! What to do next. It depends on the board alone, so it carries on after any move.

use board::{Board, Direction};
use serde::Serialize;

use super::stages::{Stage, stages};
use super::way::way;

/// The few things that a person does, again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Pattern {
    /// Take the blank to a cell. Only the first lesson asks for this by itself.
    Blank,
    /// Walk one tile home.
    Home,
    /// Walk a pair's first tile to the corner, where its second belongs.
    Corner,
    /// Walk the second behind the first.
    Behind,
    /// Slide the first home, and the second after it.
    Turn,
    /// The pair would go in swapped, so walk the second out of the way.
    Trap,
    /// Take the blank round the last 2×2.
    Square,
}

/// What one sentence asks for. It stays the same over the moves that achieve it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Aim {
    /// What to do.
    pub pattern: Pattern,
    /// The tiles that it is about.
    pub tiles: Vec<u8>,
    /// For a pair, the side of it where there is room to work.
    pub side: Option<Direction>,
}

/// An aim, and the next few moves towards it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Advice {
    /// The board that it is for.
    pub board: Board,
    /// The aim.
    pub aim: Aim,
    /// The tiles that are home for good, in the order that they were placed.
    pub finished: Vec<u8>,
    /// The tile to bring somewhere.
    pub tile: u8,
    /// The cell to bring it to.
    pub target: usize,
    /// The blank's moves, up to the cell in front of that tile.
    pub way: Vec<Direction>,
    /// The way that the tile then slides, if one is being walked.
    pub slide: Option<Direction>,
}

/// The stage that a board has come to.
struct Work<'a> {
    board: &'a Board,
    /// The finished cells.
    done: Vec<usize>,
    /// The stage's tiles.
    tiles: Vec<u8>,
}

impl Advice {
    /// None if the board is solved, or can't be.
    pub fn on(board: &Board, goal: &Board) -> Option<Self> {
        let mut done = Vec::new();
        for stage in stages(goal) {
            let homes = stage.cells();
            if homes.iter().all(|&home| board.tiles()[home] == goal.tiles()[home]) {
                done.extend(homes);
                continue;
            }
            let tiles = homes.iter().map(|&home| goal.tiles()[home]).filter(|&tile| tile != 0);
            let work = Work { board, done, tiles: tiles.collect() };
            return board.reaches(goal).then(|| match stage {
                Stage::Single([home]) => work.walk(Pattern::Home, 0, home, None),
                Stage::Pair(homes, inwards) => work.pair(homes, inwards),
                Stage::Square(ring) => work.square(ring, goal),
            });
        }
        None
    }

    /// None if the blank is at `target`.
    pub fn for_blank(board: &Board, target: usize) -> Option<Self> {
        let work = Work { board, done: Vec::new(), tiles: Vec::new() };
        let (way, _) = way(board, &[target], &[]);
        (!way.is_empty()).then(|| work.advice(Pattern::Blank, 0, target, way))
    }

    /// The blank's next move.
    pub fn next(&self) -> Direction {
        let slide = self.slide.map(Direction::opposite);
        self.way.first().copied().or(slide).expect("advice has a move")
    }

    /// The board after that move.
    pub fn taken(&self) -> Board {
        self.board.moved(self.next()).expect("the advice stays on the board")
    }

    /// The first finished tile that moves, if one push leads to `after`.
    pub(super) fn broken_by_push_to(&self, after: &Board) -> Option<u8> {
        let (direction, tiles) = self.board.line_to(*self.board.tiles().get(after.blank())?)?;
        self.board.after(&vec![direction; tiles.len()]).ok().filter(|pushed| pushed == after)?;
        self.finished.iter().copied().find(|tile| tiles.contains(tile))
    }
}

impl Work<'_> {
    fn cell_of(&self, tile: u8) -> usize {
        self.board.cells_by_tile()[usize::from(tile)].into()
    }

    fn advice(&self, pattern: Pattern, tile: u8, target: usize, way: Vec<Direction>) -> Advice {
        let aim = Aim { pattern, tiles: self.tiles.clone(), side: None };
        let finished = self.done.iter().map(|&cell| self.board.tiles()[cell]).collect();
        Advice { board: *self.board, aim, finished, tile, target, way, slide: None }
    }

    /// Takes the blank in front of one of the stage's tiles, leaving any `held` cell alone, and slides
    /// the tile a step nearer. Of two such steps it takes the one that the blank is nearer to.
    fn walk(&self, pattern: Pattern, which: usize, target: usize, held: Option<usize>) -> Advice {
        let (size, tile) = (self.board.size(), self.tiles[which]);
        let from = self.cell_of(tile);
        let ahead = Direction::ALL.into_iter().filter_map(|way| size.beside(from, way));
        let nearer: Vec<_> =
            ahead.filter(|&cell| size.steps(cell, target) < size.steps(from, target)).collect();
        let (way, end) = way(self.board, &nearer, &[&self.done, held.as_slice(), &[from]].concat());
        let slide = Direction::ALL.into_iter().find(|&way| size.beside(from, way) == Some(end));
        Advice { slide, ..self.advice(pattern, tile, target, way) }
    }

    /// The second tile alone would have no way in. So the first waits in the corner, the second
    /// comes behind it, and the two turn in together. For the end of a row, the cells are:
    ///
    /// ```text
    /// home   corner
    /// door   behind
    /// away
    /// ```
    fn pair(&self, [home, corner]: [usize; 2], inwards: Direction) -> Advice {
        let within = |cell| self.board.size().beside(cell, inwards).expect("two lines are left");
        let (door, behind) = (within(home), within(corner));
        let (first, second) = (self.cell_of(self.tiles[0]), self.cell_of(self.tiles[1]));
        let blank = self.board.blank();

        let is_trapped = (first, second) == (corner, home)
            || (first, second, blank) == (corner, door, home)
            || (first, second) == (home, door);
        let mut advice = if is_trapped {
            self.walk(Pattern::Trap, 1, within(door), None)
        } else if (first, second, blank) == (home, behind, corner) {
            self.walk(Pattern::Turn, 1, corner, None)
        } else if (first, second) == (corner, behind) {
            self.walk(Pattern::Turn, 0, home, Some(behind))
        } else if (first, second, blank) == (door, corner, home) {
            // Only just knocked out.
            self.walk(Pattern::Home, 0, home, None)
        } else if first == corner {
            self.walk(Pattern::Behind, 1, behind, Some(corner))
        } else {
            self.walk(Pattern::Corner, 0, corner, None)
        };
        advice.aim.side = Some(inwards);
        advice
    }

    /// Three tiles keep their order round a square, so the blank only has to go round: the shorter way.
    fn square(&self, ring: [usize; 4], goal: &Board) -> Advice {
        use Direction::{Down, Left, Right, Up};
        let turning = |ways: [Direction; 4]| {
            let (mut board, mut moves) = (*self.board, Vec::new());
            while let Some(place) = ring.iter().position(|&cell| cell == board.blank())
                && board != *goal
            {
                board = board.moved(ways[place]).expect("the square is on the board");
                moves.push(ways[place]);
            }
            moves
        };
        let [clockwise, other] = [[Right, Down, Left, Up], [Down, Left, Up, Right]].map(turning);
        let (tile, way) = (self.tiles[0], std::cmp::min_by_key(clockwise, other, Vec::len));
        self.advice(Pattern::Square, tile, goal.cells_by_tile()[usize::from(tile)].into(), way)
    }
}
