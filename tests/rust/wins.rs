//! Wins and par.

use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::internal::{Game, Mover, Par, Purpose, Shuffler, Standing, stars};
use eight_puzzle::{Direction, Goal};

use crate::stored::reloaded;
use crate::support::{
    EASY, EASY_FIFTEEN, MEDIUM, any_move, board, dealt_at, game_on, way_home, win,
};

fn won() -> Game {
    let mut game = dealt_at(5);
    win(&mut game);
    game
}

fn standing(game: &Game) -> Option<Standing> {
    game.win().map(|win| win.standing)
}

#[test]
fn a_review_and_a_reload_leave_a_win_as_it_was() {
    let mut game = won();
    assert_eq!(game.ask_for_review().moves, game.round().moves());
    let mut game = reloaded(&game);
    assert_eq!((standing(&game), game.round().milliseconds()), (Some(Standing::Unaided), 4000));

    game.restart();
    win(&mut game);
    assert_eq!(standing(&game), Some(Standing::Helped));
}

#[test]
fn a_key_or_a_tap_after_a_win_changes_nothing() {
    let mut game = won();
    let before = game.clone();
    for direction in Direction::ALL {
        game.steer(direction, false).unwrap();
    }
    game.push(7, Mover::Player).unwrap();
    game.tick(1000);
    assert_eq!(game, before);
}

#[test]
fn the_timer_never_restarts_after_a_win() {
    let mut game = won();
    game.undo();
    game.tick(1000);
    game.play(&[Up]).unwrap();
    win(&mut game);
    assert_eq!((game.round().milliseconds(), standing(&game)), (4000, Some(Standing::Replayed)));
}

#[test]
fn stepping_off_the_goal_and_back_is_no_win() {
    let mut game = Game::default();
    game.play(&[Up, Down]).unwrap();
    assert_eq!((game.win(), game.round().par(), game.round().needs_par()), (None, None, false));
}

#[test]
fn par_is_exact_on_a_small_board_and_absent_on_an_unsolvable_one() {
    let mut game = game_on(MEDIUM);
    assert_eq!(
        (game.round().par(), game.round().needs_par()),
        (Some(Par { least: 14, most: 14 }), false)
    );
    game.play(&[Up, Down]).unwrap();
    win(&mut game);
    assert_eq!(game.win().unwrap().over_par, Some(2));
    game.set(board("283164705"), Goal::Ordered).unwrap();
    assert_eq!((game.round().par(), game.round().needs_par()), (None, false));
}

#[test]
fn par_narrows_on_a_large_board_and_a_restart_keeps_it() {
    let (mut game, start) = (game_on(EASY_FIFTEEN), board(EASY_FIFTEEN));
    let par = |least, most| Par { least, most };
    assert_eq!((game.round().par(), game.round().needs_par()), (None, true));
    game.narrow_par(start, par(3, 11));
    game.narrow_par(start, par(1, 9));
    game.play(&[Left]).unwrap();
    // A search from the middle of a game says nothing of its start.
    game.follow(way_home(&game), 4, Purpose::Hint);
    assert_eq!((game.round().par(), game.round().needs_par()), (Some(par(3, 9)), true));

    game.play(&[Right, Down, Down, Right]).unwrap();
    assert_eq!((game.round().par(), game.win().unwrap().over_par), (Some(par(3, 5)), None));
    game.restart();
    assert_eq!(game.round().par(), Some(par(3, 9)));
    game.follow(way_home(&game), 3, Purpose::Hint);
    assert_eq!((game.round().par(), game.round().needs_par()), (Some(par(3, 3)), false));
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
    let (mut game, mut shuffler) = (Game::default(), Shuffler::new(1));
    game.shuffle(&mut shuffler).unwrap();
    for expected in ["3×3 medium", "3×3 hard", "4×4 easy"] {
        assert_eq!(game.step_up(), None);
        win(&mut game);
        let next = game.step_up().unwrap();
        assert_eq!(format!("{} {}", next.size, next.difficulty), expected);
        game.choose_deal(next, &mut shuffler).unwrap();
    }

    let (mut wasteful, mut helped, mut given) = (dealt_at(5), dealt_at(5), game_on(EASY));
    let away = any_move(&wasteful);
    wasteful.play(&[away, away.opposite()]).unwrap();
    helped.mark_helped();
    for game in [&mut wasteful, &mut helped, &mut given] {
        win(game);
        assert_eq!(game.step_up(), None);
    }
}

#[test]
fn a_pause_stops_the_timer_until_the_board_is_seen_again() {
    let ways: [fn(&mut Game); 4] = [
        |game| game.set_paused(false),
        |game| game.steer(Down, false).unwrap(),
        |game| [Game::undo, Game::redo].iter().for_each(|action| action(game)),
        |game| [Game::reset, Game::undo].iter().for_each(|action| action(game)),
    ];
    for go_on in ways {
        let mut game = game_on(MEDIUM);
        game.set_paused(true);
        game.steer(Up, false).unwrap();
        game.tick(5);
        game.set_paused(true);
        let mut game = reloaded(&game);
        game.tick(1000);
        go_on(&mut game);
        game.tick(20);
        assert_eq!((game.round().moves(), game.round().milliseconds()), (&[Up][..], 25));
    }
}

#[test]
fn a_win_taken_back_and_finished_by_hints_is_helped() {
    let mut game = dealt_at(5);
    let away = any_move(&game);
    game.play(&[away, away.opposite()]).unwrap();
    win(&mut game);
    (0..6).for_each(|_| game.undo());
    game.follow(way_home(&game), 5, Purpose::Hint);
    win(&mut game);
    assert_eq!((standing(&game), game.win().unwrap().stars), (Some(Standing::Helped), Some(1)));
}
