//! Follows the boards of an answer from the start.

use board::replay::Move;
use board::{Board, Result};

use super::drawing::{Drawing, Title};
use super::{Task, on_line};
use crate::error::AnswerError;

fn is_step(from: &Board, to: &Board) -> bool {
    Move::between(from, to) != Move::Jump
}

fn steps(path: &[Board]) -> Vec<Move> {
    path.windows(2).map(|pair| Move::between(&pair[0], &pair[1])).collect()
}

/// The moves of the path, or none if the boards only echo the start and the goal.
pub fn moves(drawing: &Drawing, task: &Task) -> Result<Option<Vec<Move>>> {
    let (start, goal) = (task.start, task.goal);
    let boards: Vec<Board> = drawing.boards.iter().map(|&(_, board, _)| board).collect();
    if boards.len() > 2
        && (boards[0], boards[boards.len() - 1]) == (goal, start)
        && !steps(&boards).contains(&Move::Jump)
    {
        // It runs backwards, which its verdict can tell.
        return Ok(Some([vec![Move::Jump], steps(&boards)].concat()));
    }
    // What stands above the start is a menu, or another puzzle.
    let shown = boards.iter().position(|&board| board == start);
    let first = shown.filter(|&at| at == 0 || !is_step(&boards[at - 1], &start));
    let last_other = boards.iter().rposition(|board| ![start, goal].contains(board));

    // Each path with its line, and the lines of a board that is on none and of a goal that may be a step.
    let (mut paths, mut stray, mut echo) = (vec![(0, vec![start])], None, None);
    for (at, &(line, board, title)) in drawing.boards.iter().enumerate().skip(first.unwrap_or(0)) {
        let (_, path) = paths.last_mut().expect("there is always one");
        let (last, is_begun) = (path[path.len() - 1], path.len() > 1);
        let is_next = is_step(&last, &board);
        if board == last || (last == goal && Some(at) > last_other) {
            continue;
        } else if board == goal && (!is_next || title == Title::Goal) {
            echo = echo.or((is_begun && is_next).then_some(line));
        } else if board == start && (!is_next || title == Title::Start) {
            paths.push((line, vec![start]));
        } else if is_next || (is_begun && last != goal) {
            path.push(board);
        } else if is_begun {
            return Err(on_line(line, AnswerError::SeveralRuns));
        } else {
            stray = stray.or(Some(line));
        }
    }
    paths.retain(|(_, path)| path.len() > 1);
    paths.dedup_by(|(_, one), (_, other)| one == other);
    let moves = match &paths[..] {
        [_, (line, _), ..] => return Err(on_line(*line, AnswerError::SeveralRuns)),
        [(_, path)] => steps(path),
        [] => {
            let stray = stray.map(|line| on_line(line, AnswerError::OtherStart));
            return drawing.hole.clone().or(stray).map_or(Ok(None), Err);
        }
    };
    let doubt = echo.map(|line| on_line(line, AnswerError::GoalMayBeStep)).or(drawing.hole.clone());
    doubt.filter(|_| !task.is_solved_by(&moves)).map_or(Ok(Some(moves)), Err)
}
