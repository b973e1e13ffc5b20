//! Wins and par.

use eight_puzzle::Direction::{self, Down, Left, Right, Up};
use eight_puzzle::Goal;
use game::{Mover, Par, PlayState, Purpose, Standing, stars};
use solver::shuffle::Shuffler;

use crate::stored::reloaded;
use crate::support::{
    EASY, EASY_FIFTEEN, MEDIUM, any_move, board, dealt_at, game_on, way_home, win,
};

fn won() -> PlayState {
    let mut play = dealt_at(5);
    win(&mut play);
    play
}

fn standing(play: &PlayState) -> Option<Standing> {
    play.win().map(|win| win.standing)
}

#[test]
fn a_review_and_a_reload_leave_a_win_as_it_was() {
    let mut play = won();
    assert_eq!(play.ask_for_review().moves, play.game().moves());
    let mut play = reloaded(&play);
    assert_eq!((standing(&play), play.game().milliseconds()), (Some(Standing::Unaided), 4000));

    play.restart();
    win(&mut play);
    assert_eq!(standing(&play), Some(Standing::Helped));
}

#[test]
fn a_key_or_a_tap_after_a_win_changes_nothing() {
    let mut play = won();
    let before = play.clone();
    for direction in Direction::ALL {
        play.steer(direction, false).unwrap();
    }
    play.push(7, Mover::Player).unwrap();
    play.tick(1000);
    assert_eq!(play, before);
}

#[test]
fn the_timer_never_restarts_after_a_win() {
    let mut play = won();
    play.undo();
    play.tick(1000);
    play.play(&[Up]).unwrap();
    win(&mut play);
    assert_eq!((play.game().milliseconds(), standing(&play)), (4000, Some(Standing::Replayed)));
}

#[test]
fn stepping_off_the_goal_and_back_is_no_win() {
    let mut play = PlayState::default();
    play.play(&[Up, Down]).unwrap();
    assert_eq!((play.win(), play.game().par(), play.game().needs_par()), (None, None, false));
}

#[test]
fn par_is_exact_on_a_small_board_and_absent_on_an_unsolvable_one() {
    let mut play = game_on(MEDIUM);
    assert_eq!(
        (play.game().par(), play.game().needs_par()),
        (Some(Par { least: 14, most: 14 }), false)
    );
    play.play(&[Up, Down]).unwrap();
    win(&mut play);
    assert_eq!(play.win().unwrap().over_par, Some(2));
    play.set(board("283164705"), Goal::Ordered).unwrap();
    assert_eq!((play.game().par(), play.game().needs_par()), (None, false));
}

#[test]
fn par_narrows_on_a_large_board_and_a_restart_keeps_it() {
    let (mut play, start) = (game_on(EASY_FIFTEEN), board(EASY_FIFTEEN));
    let par = |least, most| Par { least, most };
    assert_eq!((play.game().par(), play.game().needs_par()), (None, true));
    play.narrow_par(start, par(3, 11));
    play.narrow_par(start, par(1, 9));
    play.play(&[Left]).unwrap();
    // A search from the middle of a game says nothing of its start.
    play.follow(way_home(&play), 4, Purpose::Hint);
    assert_eq!((play.game().par(), play.game().needs_par()), (Some(par(3, 9)), true));

    play.play(&[Right, Down, Down, Right]).unwrap();
    assert_eq!((play.game().par(), play.win().unwrap().over_par), (Some(par(3, 5)), None));
    play.restart();
    assert_eq!(play.game().par(), Some(par(3, 9)));
    play.follow(way_home(&play), 3, Purpose::Hint);
    assert_eq!((play.game().par(), play.game().needs_par()), (Some(par(3, 3)), false));
}

#[test]
fn stars_go_by_the_shortest_solution_known() {
    let par = |least, most| Some(Par { least, most });
    let cases = [(20, 3), (24, 3), (26, 2), (40, 2), (42, 1), (9000, 1)];
    for (moves, earned) in cases {
        assert_eq!(
            [par(20, 20), par(9, 20)].map(|par| stars(moves, par, false)),
            [Some(earned); 2]
        );
        assert_eq!(stars(moves, par(20, 20), true), Some(1));
    }
    assert_eq!([3, 5, 7].map(|moves| stars(moves, par(3, 3), false)), [Some(3), Some(2), Some(1)]);
    assert_eq!(stars(20, None, false), None);
}

#[test]
fn doing_well_leads_up_the_levels_and_then_to_the_next_size() {
    let (mut play, mut shuffler) = (PlayState::default(), Shuffler::new(1));
    play.shuffle(&mut shuffler).unwrap();
    for expected in ["3×3 medium", "3×3 hard", "4×4 easy"] {
        assert_eq!(play.step_up(), None);
        win(&mut play);
        let next = play.step_up().unwrap();
        assert_eq!(format!("{} {}", next.size, next.difficulty), expected);
        play.choose_deal(next, &mut shuffler).unwrap();
    }

    let (mut wasteful, mut helped, mut given) = (dealt_at(5), dealt_at(5), game_on(EASY));
    let away = any_move(&wasteful);
    wasteful.play(&[away, away.opposite()]).unwrap();
    helped.mark_helped();
    for play in [&mut wasteful, &mut helped, &mut given] {
        win(play);
        assert_eq!(play.step_up(), None);
    }
}

#[test]
fn a_pause_stops_the_timer_until_the_board_is_seen_again() {
    let ways: [fn(&mut PlayState); 4] = [
        |play| play.set_paused(false),
        |play| play.steer(Down, false).unwrap(),
        |play| [PlayState::undo, PlayState::redo].iter().for_each(|action| action(play)),
        |play| [PlayState::reset, PlayState::undo].iter().for_each(|action| action(play)),
    ];
    for go_on in ways {
        let mut play = game_on(MEDIUM);
        play.set_paused(true);
        play.steer(Up, false).unwrap();
        play.tick(5);
        play.set_paused(true);
        let mut play = reloaded(&play);
        play.tick(1000);
        go_on(&mut play);
        play.tick(20);
        assert_eq!((play.game().moves(), play.game().milliseconds()), (&[Up][..], 25));
    }
}

#[test]
fn a_win_taken_back_and_finished_by_hints_is_helped() {
    let mut play = dealt_at(5);
    let away = any_move(&play);
    play.play(&[away, away.opposite()]).unwrap();
    win(&mut play);
    (0..6).for_each(|_| play.undo());
    play.follow(way_home(&play), 5, Purpose::Hint);
    win(&mut play);
    assert_eq!((standing(&play), play.win().unwrap().stars), (Some(Standing::Helped), Some(1)));
}
