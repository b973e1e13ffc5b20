//! The lessons' progress as text. `docs/formats.md` describes the format.

use super::{Exercise, Lesson, Lessons, Progress, Task};
use crate::board::Board;
use crate::board::plain::Plain;
use crate::error::Result;
use crate::saved::{self, fields};

const HEADING: &str = "8-puzzle lessons ";
const VERSION: u32 = 1;

impl Lessons {
    /// Text that `load` reads. It leaves out the example, Undo and what the coach was asked.
    pub fn save(&self) -> String {
        let mut text = format!("{HEADING}{VERSION}\n{}\n", self.current);
        for (lesson, Progress { passed, practice }) in Lesson::ALL.iter().zip(&self.progress) {
            if let Some(Exercise { task, board, .. }) = practice {
                text += &format!("{lesson}|{passed}|{}|{board}\n", name_of(*task));
            }
        }
        text
    }

    /// Reads it whole, or not at all.
    pub fn load(text: &str) -> Result<Self> {
        saved::open(text, HEADING, VERSION, |_, mut lines| {
            let current = Lesson::named(lines.next()?)?;
            let mut lessons = Self { current, progress: Default::default(), example: None };
            for line in lines {
                let [lesson, passed, task, board] = fields(line)[..] else { return None };
                let (lesson, passed) = (Lesson::named(lesson)?, passed.parse().ok()?);
                let (board, goal) = (Board::from_plain(board).ok()?, lesson.goal());
                let task = tasks_of(lesson).into_iter().find(|&known| name_of(known) == task)?;
                if board.size() != goal.size()
                    || !(lesson == Lesson::Parity || board.reaches(&goal))
                {
                    return None;
                }
                let practice =
                    Exercise::new(lesson, task, board, lesson.detail_in_practice(passed));
                lessons.progress[lesson as usize] = Progress { passed, practice: Some(practice) };
            }
            if lessons.progress().practice.is_none() {
                lessons.example = Some(current.example());
            }
            Some(lessons)
        })
    }
}

fn tasks_of(lesson: Lesson) -> Vec<Task> {
    match lesson {
        Lesson::Slide => (0..16).map(Task::Gap).collect(),
        Lesson::Parity => [None, Some(true), Some(false)].map(Task::Judge).into(),
        _ => (1..16).map(Task::Finish).collect(),
    }
}

fn name_of(task: Task) -> String {
    match task {
        Task::Gap(cell) => format!("gap {cell}"),
        Task::Finish(count) => format!("finish {count}"),
        Task::Judge(Some(is_solvable)) => {
            format!("said {}", if is_solvable { "yes" } else { "no" })
        }
        Task::Judge(None) | Task::Explore => "asked".to_owned(),
    }
}
