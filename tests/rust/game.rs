use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::internal::moves::MAX_MOVES;
use eight_puzzle::internal::{Difficulty, Game, Origin, Shuffler, Unsolvable};
use eight_puzzle::{Direction, ErrorCode, Goal};
use proptest::prelude::*;

use crate::support::{any_board, board, replay, seeded, size};

fn game_on(text: &str) -> Game {
    let mut game = Game::default();
    game.set(board(text), Goal::Ordered, Origin::Shuffle("easy".to_owned())).unwrap();
    game
}

#[test]
fn help_on_one_try_counts_for_every_try_at_that_board() {
    let mut game = game_on("103426758");
    game.play(&[Down]).unwrap();
    game.restart();
    game.mark_helped();
    game.undo();
    assert_eq!((game.round().move_count(), game.round().is_helped()), (1, true));
}

#[test]
fn a_link_to_the_board_in_play_opens_its_start() {
    let start = board("103426758");
    for (moves, can_go_back) in [(&[Down][..], true), (&[Down, Down, Right], false)] {
        let mut game = Game::default();
        game.open(start, Goal::Ordered).unwrap();
        game.play(moves).unwrap();
        game.open(start, Goal::Ordered).unwrap();
        assert_eq!((game.round().board(), game.interrupted().is_some()), (start, can_go_back));
    }
}

#[test]
fn another_games_round_is_kept_once_however_full_this_one_is() {
    for (restarts, undos) in [(0, 0), (30, 0), (30, 19)] {
        let (mut ours, mut theirs) = (game_on("103426758"), game_on("813402765"));
        (0..restarts).for_each(|_| ours.restart());
        (0..undos).for_each(|_| ours.undo());
        for direction in [Up, Left] {
            theirs.play(&[direction]).unwrap();
            ours.keep_round_of(&theirs);
        }
        let mut ours = Game::load(&ours.save()).unwrap();
        assert_eq!(ours.save().matches("8 1 3/4 0 2/7 6 5").count(), 1);
        assert_eq!(ours.round().board(), board("103426758"));
        ours.undo();
        assert_eq!(ours.round(), theirs.round());
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = game_on("103426758");
    let before = game.clone();
    assert_eq!(game.play(&[Down, Up, Up]).unwrap_err().code(), ErrorCode::BlockedMove);
    assert_eq!(game, before);
}

#[test]
fn a_pushed_row_counts_each_tile_and_is_undone_at_once() {
    let mut game = Game::default();
    assert!(game.push(1).is_err() && game.push(0).is_err());
    game.push(7).unwrap();
    assert_eq!(game.round().moves(), [Left, Left]);
    game.undo();
    assert!(game.round().is_solved() && !game.round().is_won());
    game.redo();
    assert_eq!(game.round().board(), board("123456078"));
}

#[test]
fn reset_is_no_win_and_can_be_undone() {
    let mut game = game_on("103426758");
    game.play(&[Down]).unwrap();
    game.reset();
    assert!(game.round().is_solved() && !game.round().is_won());
    game.undo();
    game.play(&[Down, Right]).unwrap();
    assert!(game.round().is_won() && !game.can_redo());
}

#[test]
fn the_timer_runs_from_the_first_move_to_the_goal() {
    let mut game = game_on("123406758");
    for direction in [Down, Right] {
        game.tick(700);
        game.play(&[direction]).unwrap();
    }
    game.tick(700);
    assert_eq!(game.round().milliseconds(), 700);
}

#[test]
fn a_route_lasts_while_the_player_keeps_to_it_and_help_outlasts_a_restart() {
    let mut game = game_on("103426758");
    assert!(!game.follow(vec![Down]) && !game.round().is_helped());
    assert!(game.follow(vec![Down, Down, Right]));
    game.seek(9).unwrap();
    game.seek(1).unwrap();
    game.play(&[Down]).unwrap();
    assert_eq!(game.route_ahead(), Some(&[Right][..]));
    game.play(&[Left]).unwrap();
    assert_eq!(game.route_ahead(), None);
    game.restart();
    assert!(game.round().is_helped());
}

#[test]
fn there_is_a_way_back_from_links() {
    let mut game = game_on("813402765");
    game.play(&[Up]).unwrap();
    let playing = game.round().clone();
    // More links than there are rounds to go back through.
    for seed in 0..30 {
        game.open(crate::support::random(size(4, 4), Goal::Ordered, seed), Goal::Ordered).unwrap();
    }
    game.daily(20_000).unwrap();
    game.resume();
    assert_eq!(*game.round(), playing);
    assert!(game.interrupted().is_none());
}

#[test]
fn many_shuffles_leave_an_unfinished_game_within_reach_of_undo() {
    let mut game = game_on("813402765");
    game.play(&[Up]).unwrap();
    for seed in 0..40 {
        game.shuffle(size(3, 3), None, Difficulty::Uniform, &mut Shuffler::new(seed)).unwrap();
    }
    (0..19).for_each(|_| game.undo());
    assert_eq!(game.round().board(), board("803412765"));
}

#[test]
fn a_days_puzzle_never_changes_and_keeps_its_progress() {
    let mut game = Game::default();
    game.daily(20_000).unwrap();
    assert_eq!(game.round().start().to_string(), "3 0 2/8 6 5/1 7 4");
    game.play(&[game.round().board().neighbours().next().unwrap().0]).unwrap();
    game.reset();
    game.daily(20_000).unwrap();
    assert_eq!(game.round().move_count(), 1);
    game.play(&eight_puzzle::solve(&game.round().board(), &Default::default()).unwrap().moves)
        .unwrap();
    game.daily(20_000).unwrap();
    assert_eq!(game.round().move_count(), 0);
}

#[test]
fn a_game_has_limits_and_the_longest_can_be_saved() {
    let mut game = Game::default();
    game.play(&[Up, Down].repeat(MAX_MOVES / 2)).unwrap();
    assert_eq!(game.play(&[Up]).unwrap_err().code(), ErrorCode::InvalidMove);
    assert_eq!(Game::load(&game.save()).unwrap().round().move_count(), MAX_MOVES);
    (0..30).for_each(|seed| {
        game.shuffle(size(3, 3), None, Difficulty::Uniform, &mut Shuffler::new(seed)).unwrap()
    });
    assert_eq!(std::iter::from_fn(|| game.can_undo().then(|| game.undo())).count(), 19);
}

#[test]
fn a_version_one_save_opens_whole() {
    let text = include_str!("../stored/game-v1.txt");
    let mut game = Game::load(text).unwrap();
    assert_eq!(game.save(), text);
    assert_eq!((game.round().board(), game.round().milliseconds()), (board("083412765"), 12_500));
    game.redo();
    assert_eq!(game.round().moves(), [Up, Left, Down, Down]);
    assert!(
        Game::load(&text.replace("game 1", "game 2")).unwrap_err().to_string().contains("newer")
    );
}

fn act(game: &mut Game, action: u8, seed: u64) {
    // A refusal is a fair outcome of a random action.
    let _ = match action {
        0..=7 => game.play(&[Direction::ALL[usize::from(action % 4)]]),
        8 => game.push(seed as u8 % 9),
        9 => game.shuffle(
            size(2 + seed as usize % 3, 2),
            None,
            Difficulty::Uniform,
            &mut Shuffler::new(seed),
        ),
        10 => game.open(board("283164705"), Goal::Spiral),
        _ => {
            [Game::undo, Game::undo, Game::redo, Game::reset, Game::restart, Game::resume]
                [usize::from(action - 11)](game);
            Ok(())
        }
    };
    game.tick(seed as u32 % 900);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_is_its_start_and_its_moves_and_survives_saving(actions in prop::collection::vec((0..17u8, any::<u64>()), 0..80)) {
        let mut game = Game::default();
        for (action, seed) in actions {
            act(&mut game, action, seed);
            prop_assert_eq!(replay(game.round().start(), game.round().moves()), game.round().board());
        }
        prop_assert_eq!(Game::load(&game.save()), Ok(game));
    }

    #[test]
    fn a_damaged_save_is_refused_or_still_playable(place: prop::sample::Index, patch in "[ -~\n]{0,2}") {
        let mut text = include_str!("../stored/game-v1.txt").to_owned();
        let place = place.index(text.len());
        text.replace_range(place..=place, &patch);
        if let Ok(mut game) = Game::load(&text) {
            (0..17).rev().for_each(|action| act(&mut game, action, 1));
            prop_assert_eq!(Game::load(&game.save()), Ok(game));
        }
    }

    #[test]
    fn the_advised_swap_makes_a_board_solvable(start in any_board()) {
        let advice = Unsolvable::of(&start, &Goal::Ordered.board(start.size()).unwrap());
        prop_assert_eq!(advice.is_none(), start.is_solvable(&Goal::Ordered));
        if let Some(advice) = advice {
            prop_assert!(advice.swapped.is_solvable(&Goal::Ordered));
            prop_assert_ne!((advice.inversions + advice.blank_row.unwrap_or(0)) % 2 == 0, advice.needs_even);
            prop_assert!(advice.other_goal.is_none_or(|goal| start.is_solvable(&goal.parse().unwrap())));
        }
    }
}
