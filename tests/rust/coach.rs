//! The coach: following it always ends, it keeps its word, and it follows the player.

use std::collections::HashSet;

use eight_puzzle::Direction::{self, Down, Left, Right, Up};
use eight_puzzle::{Board, Goal};
use game::coach::{Advice, Coach, Detail, Pattern, all_advice};

use crate::support::{FIFTEEN, board, distances, game_on, random, replay, size};

fn ordered(start: &Board) -> Board {
    Goal::Ordered.board(start.size()).unwrap()
}

fn advice_on(start: &Board) -> Advice {
    Advice::on(start, &ordered(start)).unwrap()
}

fn cell_of(board: &Board, tile: u8) -> usize {
    board.tiles().iter().position(|&other| other == tile).unwrap()
}

/// Checks one piece of advice against the one that follows it.
fn check(advice: &Advice, next: Option<&Advice>, goal: &Board) {
    let (start, after) = (advice.board, advice.taken());
    for &tile in &advice.finished {
        assert_eq!([start, after].map(|board| cell_of(&board, tile)), [cell_of(goal, tile); 2]);
    }
    let Some(next) = next else { return assert_eq!(after, *goal) };
    assert!(next.finished.starts_with(&advice.finished), "{start}");
    if next.aim == advice.aim && !advice.way.is_empty() {
        assert_eq!(next.way, advice.way[1..], "the way that was drawn on {start} changed");
    }
    // An aim is left when it is achieved, or when its pair falls into the trap or onto a short cut.
    let is_achieved = cell_of(&after, advice.tile) == advice.target;
    let is_excused = advice.aim.tiles.len() == 2
        && next.aim.tiles == advice.aim.tiles
        && matches!(next.aim.pattern, Pattern::Trap | Pattern::Turn | Pattern::Home);
    assert!(next.aim == advice.aim || is_achieved || is_excused, "{start}");
}

/// The number of moves, each checked.
fn follow(start: &Board, goal: &Board) -> usize {
    let limit = 10 * start.size().cells() * (start.size().width() + start.size().height());
    let all: Vec<_> = all_advice(start, goal).take(limit).collect();
    for (index, advice) in all.iter().enumerate() {
        check(advice, all.get(index + 1), goal);
    }
    all.len()
}

#[test]
fn following_it_ends_on_every_board_of_up_to_nine_cells() {
    let shapes = [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4), (3, 3)];
    for ((width, height), goal) in
        shapes.into_iter().flat_map(|shape| [Goal::Ordered, Goal::Spiral].map(|goal| (shape, goal)))
    {
        let goal = goal.board(size(width, height)).unwrap();
        // The advice depends on the board alone, so each board need be checked only once.
        let mut ending = HashSet::from([goal]);
        for start in distances(&goal).into_keys() {
            let mut met = Vec::new();
            for advice in all_advice(&start, &goal).take(200) {
                met.push(advice);
                if ending.contains(&met[met.len() - 1].board) {
                    break;
                }
            }
            met.windows(2).for_each(|both| check(&both[0], Some(&both[1]), &goal));
            if let Some(last) = met.last().filter(|last| !ending.contains(&last.board)) {
                check(last, None, &goal);
            }
            ending.extend(met.iter().map(|advice| advice.board));
            assert!(ending.contains(&start), "{start}");
        }
    }
}

#[test]
fn following_it_ends_on_every_shape_wherever_the_blank_belongs() {
    for (width, height) in (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))) {
        let shape = size(width, height);
        let usual = Goal::Ordered.board(shape).unwrap();
        let top_right = replay(usual, &vec![Up; height - 1]);
        let bottom_left = replay(usual, &vec![Left; width - 1]);
        let any = [1, 2].map(|seed| random(shape, Goal::Ordered, seed));
        let own = [top_right, bottom_left, any[0], any[1]].map(Goal::Board);
        for (goal, seed) in
            [Goal::Ordered, Goal::BlankFirst, Goal::Spiral].iter().chain(&own).zip(3..)
        {
            assert!(follow(&random(shape, *goal, seed), &goal.board(shape).unwrap()) > 0);
        }
    }
}

#[test]
fn it_averages_under_150_moves_on_random_fifteen_puzzles() {
    let starts = (0..2000).map(|seed| random(size(4, 4), Goal::Ordered, seed));
    let moves: Vec<_> = starts.map(|start| follow(&start, &ordered(&start))).collect();
    let mean = moves.iter().sum::<usize>() as f64 / moves.len() as f64;
    println!("mean {mean}, most {:?}", moves.iter().max());
    assert!(mean < 150.0, "{mean}");
}

#[test]
fn it_goes_by_rows_then_columns_then_the_square() {
    let start = board(FIFTEEN);
    let mut tiles: Vec<_> =
        all_advice(&start, &ordered(&start)).map(|advice| advice.aim.tiles).collect();
    tiles.dedup();
    let pairs: [&[u8]; 9] =
        [&[1], &[2], &[3, 4], &[5], &[6], &[7, 8], &[9, 13], &[10, 14], &[11, 12, 15]];
    assert_eq!(tiles, pairs);
}

#[test]
fn it_names_each_form_of_the_trap_and_leaves_it_in_one_way() {
    use Pattern::{Behind, Corner, Trap, Turn};
    let traps =
        ["1 3 2/4 5 6/8 7 0", "1 0 2/4 3 6/5 7 8", "1 2 4/5 3 0/6 7 8", "1 2 3/7 6 5/4 8 0"];
    for start in traps.map(board) {
        let mut aims: Vec<_> =
            all_advice(&start, &ordered(&start)).map(|advice| advice.aim.pattern).collect();
        aims.dedup();
        assert_eq!(aims[..4], [Trap, Corner, Behind, Turn], "{start}");
    }
}

#[test]
fn it_has_nothing_to_say_of_a_solved_or_an_unsolvable_board() {
    for start in ["1 2 3/4 5 6/7 8 0", "1 2 3/4 5 6/8 7 0", "2 1/3 0"].map(board) {
        assert_eq!(Advice::on(&start, &ordered(&start)), None);
    }
}

/// The top row is finished, and the blank is under 3.
const ONE_ROW: &str = "1 2 3 4/9 7 0 11/13 5 6 8/10 15 14 12";

fn coach_after(moves: &[Direction]) -> Coach {
    let mut coach = Coach::default();
    for made in 0..=moves.len() {
        coach.follow(Some(advice_on(&replay(board(ONE_ROW), &moves[..made]))), true);
    }
    coach
}

#[test]
fn it_says_when_finished_work_is_broken_and_mends_it_in_a_move() {
    assert_eq!(coach_after(&[Left, Right]).view().unwrap().broken, None);
    for (moves, tile) in [(&[Up][..], 3), (&[Right, Up], 4), (&[Left, Up], 2)] {
        let mut coach = coach_after(moves);
        let view = coach.view().unwrap();
        assert_eq!((view.broken, view.step.tile, view.step.direction), (Some(tile), tile, Down));
        coach.follow(Some(advice_on(&view.advice.taken())), true);
        let view = coach.view().unwrap();
        assert_eq!((view.broken, view.advice.finished), (None, vec![1, 2, 3, 4]));
    }
    let mut undoing = coach_after(&[]);
    undoing.follow(Some(advice_on(&replay(board(ONE_ROW), &[Up]))), false);
    assert_eq!(undoing.view().unwrap().broken, None);
    // As when Undo goes back to a game that was restarted.
    let mut jumping = coach_after(&[]);
    jumping.follow(Some(advice_on(&replay(board(ONE_ROW), &[Up, Left]))), true);
    assert_eq!(jumping.view().unwrap().broken, None);
}

#[test]
fn asking_lasts_for_one_aim_and_so_does_a_showing() {
    let mut coach = coach_after(&[]);
    for detail in [Detail::Aim, Detail::How, Detail::Move, Detail::Move] {
        assert_eq!(coach.view().unwrap().detail, detail);
        coach.ask();
    }
    coach.set_showing(true);
    let mut strayed = coach.clone();
    while let Some(view) = coach.view().filter(|view| view.is_showing) {
        assert_eq!((view.detail, view.advice.tile), (Detail::Move, 5));
        coach.follow(Some(advice_on(&view.advice.taken())), true);
    }
    let view = coach.view().unwrap();
    assert_eq!((view.detail, view.advice.finished.len()), (Detail::Aim, 5));

    strayed.follow(Some(advice_on(&replay(board(ONE_ROW), &[Right]))), true);
    assert!(!strayed.view().unwrap().is_showing);
}

#[test]
fn a_player_is_stuck_after_a_while_of_getting_nowhere() {
    for (moves, seconds, is_stuck) in
        [(64, 60, true), (64, 59, false), (62, 179, false), (2, 180, true)]
    {
        let mut game = game_on(FIFTEEN);
        game.play(&[Up, Down].repeat(moves / 2)).unwrap();
        game.tick(1000 * seconds);
        assert_eq!(game.is_stuck(), is_stuck, "{moves} moves in {seconds} s");
    }
}

#[test]
fn a_player_with_the_method_is_seldom_taken_for_stuck() {
    let is_taken = |seed: &u64| {
        let start = random(size(4, 4), Goal::Ordered, *seed);
        let mut game = game_on(&start.to_string());
        all_advice(&start, &ordered(&start)).any(|advice| {
            game.play(&[advice.next()]).unwrap();
            game.tick(1000);
            game.is_stuck()
        })
    };
    let taken = (0..200).filter(is_taken).count();
    assert!(taken <= 4, "{taken}");
}
