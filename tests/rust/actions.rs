//! What holds whatever a player does.

use eight_puzzle::{Direction, Error, Goal};
use game::{Deal, Difficulty, Game, Mover, Par, PlayState, Purpose};
use proptest::prelude::*;
use saved::Id;
use solver::shuffle::Shuffler;

use crate::stored::Store;
use crate::support::{EASY_FIFTEEN, board, json, replay, seeded, size, way_home};

const ACTIONS: u8 = 33;
/// Six cells, because each change of goal on nine costs a table of distances.
const SMALL: &str = "4 1 3/0 2 5";

/// A refusal is a fair outcome of a random action.
fn act(play: &mut PlayState, known: &[Game], action: u8, seed: usize) -> Result<(), Error> {
    let (game, mut shuffler) = (play.game().clone(), Shuffler::new(seed as u64));
    let goal = [Goal::Ordered, Goal::Spiral, Goal::Board(board(SMALL))][seed % 3];
    // Only where that is quick.
    let is_near = game.start().size().cells() <= 9
        || (game.start(), game.goal()) == (board(EASY_FIFTEEN), Goal::Ordered);
    let way = || (is_near && game.board().is_solvable(&game.goal())).then(|| way_home(play));
    match action {
        0..=3 => play.steer(Direction::ALL[seed % 4], action == 0)?,
        4 => play.play(&[Direction::ALL[seed % 4]])?,
        5 => play.push(
            seed as u8 % 9,
            [Mover::Player, Mover::PassingMouse, Mover::Solver][seed / 9 % 3],
        )?,
        6 => {
            let way = way();
            play.set_paused(false);
            way.iter().flatten().try_for_each(|&way| play.steer(way, false))?;
        }
        7 => way().iter().try_for_each(|way| play.play_list(way, Mover::Player))?,
        8 | 9 => {
            // The longer way passes through the goal.
            let off = game.goal_board().neighbours().next().unwrap().0;
            let detour = [off, off.opposite()].repeat(seed % 2);
            if let Some(way) = way() {
                let purpose = if action == 8 { Purpose::Hint } else { Purpose::Playback };
                assert!(play.follow([&way[..], &detour].concat(), way.len(), purpose));
            }
        }
        10 | 11 => play.seek(seed % 12)?,
        12 => play.shuffle(&mut shuffler)?,
        13 => {
            let difficulty = [Difficulty::Uniform, Difficulty::Distance(3)][seed % 2];
            let size = [size(2, 2), size(3, 2), size(2, 3), size(4, 3)][seed / 6 % 4];
            play.choose_deal(Deal { size, goal, difficulty }, &mut shuffler)?;
        }
        14 => play.open(board(SMALL), goal)?,
        15 => play.set(board([SMALL, EASY_FIFTEEN][seed % 2]), Goal::Ordered)?,
        16 => play.aim_for(goal)?,
        17 => play.set_goal(goal)?,
        18 => play.daily(20_000 + seed as u32 % 2)?,
        19 => play.reopen(known.get(seed % 8).map_or(Id(0), Game::id)),
        20 => play.narrow_par(game.start(), Par { least: 1, most: 99 + seed }),
        21 => play.receive(board(SMALL), goal)?,
        22 => known.iter().skip(seed % 8).take(1).for_each(|game| play.try_again(game)),
        23 => play.revisit(board(SMALL), goal)?,
        24 | 25 => play.undo(),
        26 => play.redo(),
        27 => play.reset(),
        28 => play.restart(),
        29 => play.resume(),
        30 => play.return_to_board_to_solve(),
        31 => play.set_paused(!seed.is_multiple_of(3)),
        _ => play.saw_solution(game.board(), game.goal_board()),
    }
    play.tick(seed as u32 % 900);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn in_three_tabs_no_action_changes_any_game_but_the_one_that_it_is_made_in(
        actions in prop::collection::vec((0..3usize, 0..ACTIONS, 0..9000usize), 0..100),
    ) {
        let (mut store, mut tabs) = (Store::default(), [(); 3].map(|()| PlayState::default()));
        for (tab, action, seed) in actions {
            let (play, was) = (&mut tabs[tab], store.clone());
            store.catch_up(play);
            let before = play.clone();
            if act(play, &was.games(), action, seed).is_err() {
                prop_assert_eq!(&*play, &before);
            }
            store.save(play);
            let game = play.game();
            prop_assert_eq!(replay(game.start(), game.moves()), game.board());

            let shown = |game: &Game| ["moves", "undone"].map(|field| json(game.save())[field].clone());
            for (old, new) in was.games().iter().map(|old| (old, Game::read(&store.entries[&format!("game/{}", old.id())]).unwrap())) {
                let is_own = old.id() == before.game().id() && shown(old) == shown(before.game());
                prop_assert!(is_own || shown(old) == shown(&new));
                let result = |game: &Game| game.record().filter(|it| it.is_won).map(|it| (it.moves, it.milliseconds, it.is_helped));
                prop_assert!(result(old).is_none() || result(old) == result(&new));
                prop_assert!(old.record().is_none() || new.record().is_some());
            }
            // Unless another tab has played on, a reload shows all the same.
            let again = store.open();
            if shown(game) != shown(before.game()) && game.id() != before.game().id() || shown(again.game()) == shown(game) {
                let [mut again, mut view] = [&again, play].map(|play| json(play.view()));
                // This count is never drawn, and begins afresh with each load.
                (again["gamesShown"], view["gamesShown"]) = Default::default();
                // The untouched goal that the page opens on isn't stored, so it has a new id each time.
                if !store.entries.contains_key(&format!("game/{}", game.id())) {
                    prop_assert!(game.moves().is_empty() && game.board() == game.start());
                    (again["id"], view["id"]) = Default::default();
                }
                prop_assert_eq!(again, view);
            }
        }
    }
}
