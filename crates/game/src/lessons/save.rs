//! The lessons' progress as it is stored. `docs/storage.md` has the fields.

use board::{Board, Result};
use saved::VERSION;
use saved::error::SavedError;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Exercise, Lesson, Lessons, Progress, Task};

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    current: String,
    lessons: Vec<Practised>,
}

#[derive(Serialize, Deserialize)]
struct Practised {
    lesson: String,
    passed: usize,
    task: String,
    board: Board,
    /// For Undo: the blank's cell before each push, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    blanks: Vec<usize>,
}

impl Lessons {
    /// Its entry, which leaves out the example and what the coach was asked.
    pub fn save(&self) -> impl Serialize + use<> {
        let lessons = Lesson::ALL.iter().zip(&self.progress).filter_map(|(lesson, progress)| {
            let practice = progress.practice.as_ref()?;
            let (task, board) = (name_of(practice.task), practice.board);
            let undoable = practice.earlier.iter().filter(|_| !practice.is_locked());
            let blanks = undoable.map(Board::blank).collect();
            let (lesson, passed) = (lesson.to_string(), progress.passed);
            Some(Practised { lesson, passed, task, board, blanks })
        });
        Saved { version: VERSION, current: self.current.to_string(), lessons: lessons.collect() }
    }

    /// Reads its entry whole, or not at all.
    pub fn read(entry: &Value) -> Result<Self> {
        Ok(Self::from_saved(saved::read(entry)?).ok_or(SavedError::DamagedSave)?)
    }

    fn from_saved(saved: Saved) -> Option<Self> {
        let current = Lesson::named(&saved.current)?;
        let mut lessons = Self { current, progress: Default::default(), example: None };
        for Practised { lesson, passed, task, board, blanks } in saved.lessons {
            let lesson = Lesson::named(&lesson)?;
            let task = tasks_of(lesson).into_iter().find(|&known| name_of(known) == task)?;
            let goal = lesson.goal();
            if board.size() != goal.size() || !(lesson == Lesson::Parity || board.reaches(&goal)) {
                return None;
            }
            let mut practice =
                Exercise::new(lesson, task, board, lesson.detail_in_practice(passed));
            practice.earlier = boards_before(board, &blanks)?;
            lessons.progress[lesson as usize] = Progress { passed, practice: Some(practice) };
        }
        if lessons.progress().practice.is_none() {
            lessons.example = Some(current.example());
        }
        Some(lessons)
    }
}

/// Takes each push back, from the last. None if one of them is not a push.
fn boards_before(mut board: Board, blanks: &[usize]) -> Option<Vec<Board>> {
    let mut earlier = Vec::new();
    for &cell in blanks.iter().rev() {
        let (direction, tiles) = board.line_to(*board.tiles().get(cell)?)?;
        board = board.after(&vec![direction; tiles.len()]).ok()?;
        earlier.push(board);
    }
    earlier.reverse();
    Some(earlier)
}

fn tasks_of(lesson: Lesson) -> Vec<Task> {
    match lesson {
        Lesson::Slide => (0..16).map(Task::Blank).collect(),
        Lesson::Parity => [None, Some(true), Some(false)].map(Task::Judge).into(),
        _ => (1..16).map(Task::Finish).collect(),
    }
}

fn name_of(task: Task) -> String {
    match task {
        Task::Blank(cell) => format!("blank {cell}"),
        Task::Finish(count) => format!("finish {count}"),
        Task::Judge(Some(is_solvable)) => {
            format!("said {}", if is_solvable { "yes" } else { "no" })
        }
        Task::Judge(None) | Task::Explore => "asked".to_owned(),
    }
}
