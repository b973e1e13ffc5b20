//! The lessons as plain data, for drawing.

use board::Board;
use serde::Serialize;

use super::{Exercise, Lesson, Lessons, Task};
use crate::coach::{Coaching, Detail};

/// All that the lessons show.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LessonView {
    /// Every lesson, and whether it is passed.
    pub lessons: Vec<(Lesson, bool)>,
    /// The one that is showing.
    pub lesson: Lesson,
    /// The next that is still to be passed, going round to the first after the last.
    pub next: Option<Lesson>,
    /// How many of its practice boards are passed.
    pub passed: usize,
    /// How many must be.
    pub needed: usize,
    /// Whether the board is its example.
    pub is_example: bool,
    /// The tiles as they stand.
    pub board: Board,
    /// The goal.
    pub goal_board: Board,
    /// What to do next.
    pub coaching: Option<Coaching>,
    /// How much of that the coach says unasked.
    pub unasked: Detail,
    /// The tiles that this board is about, in the goal's order.
    pub taught: Vec<u8>,
    /// The tiles that are home for good.
    pub finished: Vec<u8>,
    /// The tiles that don't matter.
    pub dimmed: Vec<u8>,
    /// The last lesson's count.
    pub count: Option<PairCount>,
    /// Whether what was asked of this board is done.
    pub is_done: bool,
    /// Whether its tiles no longer move.
    pub is_locked: bool,
    /// Whether there is a push to take back.
    pub can_undo: bool,
}

/// Whether a 3×3 can be solved, and why.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PairCount {
    /// The tiles, read row by row.
    pub order: Vec<u8>,
    /// Those that stand in the wrong order.
    pub pairs: Vec<[u8; 2]>,
    /// Whether there is an even number of them.
    pub is_solvable: bool,
    /// Whether the last push was up or down.
    pub was_vertical: Option<bool>,
    /// Whether the learner's answer was right.
    pub is_right: Option<bool>,
}

impl PairCount {
    fn of(exercise: &Exercise) -> Self {
        let order: Vec<u8> =
            exercise.board.tiles().iter().copied().filter(|&tile| tile != 0).collect();
        let pairs = order.iter().enumerate().flat_map(|(place, &tile)| {
            order[place..]
                .iter()
                .filter(move |&&later| later < tile)
                .map(move |&later| [tile, later])
        });
        Self {
            pairs: pairs.collect(),
            order,
            is_solvable: exercise.board.reaches(&exercise.goal),
            was_vertical: exercise.were_vertical().last(),
            is_right: matches!(exercise.task, Task::Judge(Some(_))).then(|| exercise.is_passed()),
        }
    }
}

/// The last few of the tiles that are to be finished. Those before them were dealt finished.
fn taught(lesson: Lesson, exercise: &Exercise) -> Vec<u8> {
    let Task::Finish(count) = exercise.task else { return Vec::new() };
    let most = match lesson {
        Lesson::Whole => 15,
        Lesson::Columns => 7,
        _ => 2,
    };
    exercise.goal.tiles()[count.saturating_sub(most)..count].to_vec()
}

impl Lessons {
    /// The lessons as they stand.
    pub fn view(&self) -> LessonView {
        let (lesson, exercise) = (self.current, self.exercise());
        let coaching = exercise.coach.view();
        let (finished, at_work) = match (&coaching, exercise.task) {
            (Some(Coaching { advice, .. }), _) => (advice.finished.clone(), &advice.aim.tiles[..]),
            (None, Task::Finish(count)) => (exercise.goal.tiles()[..count].to_vec(), &[][..]),
            (None, _) => (Vec::new(), &[][..]),
        };
        // In the other lessons, any tile may matter.
        let dims = !matches!(lesson, Lesson::Slide | Lesson::Whole | Lesson::Parity);
        let dimmed =
            (1..16).filter(|tile| dims && !finished.contains(tile) && !at_work.contains(tile));
        let is_passed =
            |lesson: Lesson| self.progress[lesson as usize].passed >= lesson.boards_needed();
        let others = Lesson::ALL.into_iter().cycle().skip(lesson as usize + 1);
        LessonView {
            lessons: Lesson::ALL.map(|lesson| (lesson, is_passed(lesson))).into(),
            lesson,
            next: others.take(Lesson::ALL.len() - 1).find(|&other| !is_passed(other)),
            passed: self.progress().passed,
            needed: lesson.boards_needed(),
            is_example: self.example.is_some(),
            board: exercise.board,
            goal_board: exercise.goal,
            unasked: exercise.coach.least(),
            taught: taught(lesson, exercise),
            dimmed: dimmed.collect(),
            finished,
            count: (lesson == Lesson::Parity).then(|| PairCount::of(exercise)),
            is_done: exercise.is_done(),
            is_locked: exercise.is_locked(),
            can_undo: !exercise.is_locked() && !exercise.earlier.is_empty(),
            coaching,
        }
    }
}
