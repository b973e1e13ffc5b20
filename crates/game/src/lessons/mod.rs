//! The lessons in solving by hand: each shows its idea once, and then deals boards to practise on.

mod deal;
mod exercise;
mod save;
mod view;

use board::{Board, BoardError, Direction, Result};
use solver::shuffle::Shuffler;

pub use self::deal::Lesson;
use self::exercise::{Exercise, Task};
pub use self::view::LessonView;

/// How far one lesson has come.
#[derive(Clone, Debug, Default, PartialEq)]
struct Progress {
    /// How many practice boards were passed.
    passed: usize,
    /// The last that was dealt. It waits through the example and through other lessons.
    practice: Option<Exercise>,
}

impl Progress {
    /// The boards passed, and then the tiles finished on a board that is under way.
    fn reach(&self) -> (usize, Option<Option<usize>>) {
        let finished = |board: &Exercise| board.advice().map_or(0, |advice| advice.finished.len());
        let practice = self.practice.as_ref();
        (self.passed, practice.map(|board| (!board.is_done()).then(|| finished(board))))
    }
}

/// All that a learner has done.
#[derive(Clone, Debug, PartialEq)]
pub struct Lessons {
    current: Lesson,
    progress: [Progress; Lesson::ALL.len()],
    /// The current lesson's, while it shows. It always does until there is a practice board.
    example: Option<Exercise>,
}

impl Default for Lessons {
    fn default() -> Self {
        let current = Lesson::default();
        Self { current, progress: Default::default(), example: Some(current.example()) }
    }
}

impl Lessons {
    fn progress(&self) -> &Progress {
        &self.progress[self.current as usize]
    }

    fn exercise(&self) -> &Exercise {
        self.example.as_ref().or(self.progress().practice.as_ref()).expect("one of them shows")
    }

    /// Changes the exercise that is showing, and counts a practice board that this passes.
    fn change(&mut self, change: impl FnOnce(&mut Exercise)) {
        let Progress { passed, practice } = &mut self.progress[self.current as usize];
        let is_practice = self.example.is_none();
        let showing = self.example.as_mut().or(practice.as_mut());
        if let Some(exercise) = showing.filter(|exercise| !exercise.is_locked()) {
            change(exercise);
            *passed = passed.saturating_add(usize::from(is_practice && exercise.is_passed()));
        }
    }

    /// Goes to a lesson: to its practice board if one is under way, and otherwise to its example.
    pub fn open(&mut self, lesson: Lesson) {
        self.stop_showing();
        self.current = lesson;
        let is_under_way = self.progress().practice.as_ref().is_some_and(|board| !board.is_done());
        self.example = (!is_under_way).then(|| lesson.example());
    }

    /// Goes to the start of this lesson's example.
    pub fn watch_example(&mut self) {
        self.stop_showing();
        self.example = Some(self.current.example());
    }

    /// Goes to this lesson's practice board, or a fresh one if that is done.
    pub fn practise(&mut self, shuffler: &mut Shuffler) {
        let (lesson, Progress { passed, practice }) =
            (self.current, &mut self.progress[self.current as usize]);
        self.example = None;
        if practice.as_ref().is_none_or(Exercise::is_done) {
            let (task, board) = lesson.deal(*passed, shuffler);
            *practice =
                Some(Exercise::new(lesson, task, board, lesson.detail_in_practice(*passed)));
        }
    }

    /// The tiles that a push on `tile` would move, nearest the blank first.
    pub fn tiles_pushed_by(&self, tile: u8) -> Vec<u8> {
        self.exercise().board.line_to(tile).map(|(_, tiles)| tiles).unwrap_or_default()
    }

    /// A tap: slides `tile`, and any tiles between it and the blank.
    pub fn push(&mut self, tile: u8) -> Result<()> {
        let line = self.exercise().board.line_to(tile);
        let (direction, tiles) = line.ok_or(BoardError::TileNotBeside { tile: tile.into() })?;
        self.slide(&vec![direction; tiles.len()])
    }

    /// A key: moves the blank that way, or with `is_tile_direction`, slides a tile that way.
    pub fn steer(&mut self, direction: Direction, is_tile_direction: bool) -> Result<()> {
        direction.steer(is_tile_direction, |way| self.slide(&[way]))
    }

    fn slide(&mut self, moves: &[Direction]) -> Result<()> {
        let board = self.exercise().board.after(moves)?;
        self.stop_showing();
        self.change(|exercise| exercise.go_to(board));
        Ok(())
    }

    /// Takes back the last push.
    pub fn undo(&mut self) {
        self.stop_showing();
        self.change(Exercise::undo);
    }

    /// Asks the coach to say more.
    pub fn ask(&mut self) {
        self.change(|exercise| exercise.coach.ask());
    }

    /// Begins a showing of the present aim, or in the last lesson, makes an untried kind of move.
    pub fn show(&mut self) {
        self.change(|exercise| match exercise.untried_move() {
            Some(way) if exercise.task == Task::Explore => {
                exercise.go_to(exercise.board.moved(way).expect("it is a neighbour's"));
            }
            _ => exercise.coach.set_showing(true),
        });
    }

    /// Makes the next move of a showing. A whole 4×4 has too many aims to watch one by one, so its
    /// example pauses only after each four tiles.
    pub fn show_next(&mut self) {
        let is_by_fours = self.current == Lesson::Whole && self.example.is_some();
        self.change(|exercise| {
            let Some(before) = exercise.coach.view().filter(|view| view.is_showing) else { return };
            exercise.go_to(before.advice.taken());
            if is_by_fours && let Some(now) = exercise.coach.view() {
                let fours = [before, now].map(|view| view.advice.finished.len() / 4);
                exercise.coach.set_showing(fours[0] == fours[1]);
            }
        });
    }

    /// Ends a showing where it is.
    pub fn stop_showing(&mut self) {
        self.change(|exercise| exercise.coach.set_showing(false));
    }

    /// Says whether the last lesson's practice board can be solved.
    pub fn answer(&mut self, is_solvable: bool) {
        self.change(|exercise| {
            if exercise.task == Task::Judge(None) {
                exercise.task = Task::Judge(Some(is_solvable));
            }
        });
    }

    /// Takes each lesson that has come further in another tab, or on another device.
    pub fn merge(&mut self, other: Self) {
        for (ours, theirs) in self.progress.iter_mut().zip(other.progress) {
            if theirs.reach() > ours.reach() {
                *ours = theirs;
            }
        }
    }
}

/// A board like those of the lessons, to play with no coach.
pub fn board_to_play(shuffler: &mut Shuffler) -> Board {
    Lesson::Whole.deal(0, shuffler).1
}
