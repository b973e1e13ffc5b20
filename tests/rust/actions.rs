//! What holds whatever a player does.

use eight_puzzle::internal::{Deal, Difficulty, Game, Id, Mover, Par, Purpose, Round, Shuffler};
use eight_puzzle::{Direction, Error, Goal};
use proptest::prelude::*;

use crate::stored::Store;
use crate::support::{EASY_FIFTEEN, board, json, replay, seeded, size, way_home};

const ACTIONS: u8 = 33;
/// Six cells, because each change of goal on nine costs a table of distances.
const SMALL: &str = "4 1 3/0 2 5";

/// A refusal is a fair outcome of a random action.
fn act(game: &mut Game, known: &[Round], action: u8, seed: usize) -> Result<(), Error> {
    let (round, mut shuffler) = (game.round().clone(), Shuffler::new(seed as u64));
    let goal = [Goal::Ordered, Goal::Spiral, Goal::Board(board(SMALL))][seed % 3];
    // Only where that is quick.
    let is_near = round.start().size().cells() <= 9
        || (round.start(), round.goal()) == (board(EASY_FIFTEEN), Goal::Ordered);
    let way = || (is_near && round.board().is_solvable(&round.goal())).then(|| way_home(game));
    match action {
        0..=3 => game.steer(Direction::ALL[seed % 4], action == 0)?,
        4 => game.play(&[Direction::ALL[seed % 4]])?,
        5 => game.push(
            seed as u8 % 9,
            [Mover::Player, Mover::PassingMouse, Mover::Solver][seed / 9 % 3],
        )?,
        6 => {
            let way = way();
            game.set_paused(false);
            way.iter().flatten().try_for_each(|&way| game.steer(way, false))?;
        }
        7 => way().iter().try_for_each(|way| game.play_list(way, Mover::Player))?,
        8 | 9 => {
            // The longer way passes through the goal.
            let off = round.target().neighbours().next().unwrap().0;
            let detour = [off, off.opposite()].repeat(seed % 2);
            if let Some(way) = way() {
                let purpose = if action == 8 { Purpose::Hint } else { Purpose::Playback };
                assert!(game.follow([&way[..], &detour].concat(), way.len(), purpose));
            }
        }
        10 | 11 => game.seek(seed % 12)?,
        12 => game.shuffle(&mut shuffler)?,
        13 => {
            let difficulty = [Difficulty::Uniform, Difficulty::Distance(3)][seed % 2];
            let size = [size(2, 2), size(3, 2), size(2, 3), size(4, 3)][seed / 6 % 4];
            game.choose_deal(Deal { size, goal, difficulty }, &mut shuffler)?;
        }
        14 => game.open(board(SMALL), goal)?,
        15 => game.set(board([SMALL, EASY_FIFTEEN][seed % 2]), Goal::Ordered)?,
        16 => game.aim_for(goal)?,
        17 => game.set_goal(goal)?,
        18 => game.daily(20_000 + seed as u32 % 2)?,
        19 => game.reopen(known.get(seed % 8).map_or(Id(0), Round::id)),
        20 => game.narrow_par(round.start(), Par { least: 1, most: 99 + seed }),
        21 => game.receive(board(SMALL), goal)?,
        22 => known.iter().skip(seed % 8).take(1).for_each(|round| game.try_again(round)),
        23 => game.revisit(board(SMALL), goal)?,
        24 | 25 => game.undo(),
        26 => game.redo(),
        27 => game.reset(),
        28 => game.restart(),
        29 => game.resume(),
        30 => game.show_subject(),
        31 => game.set_paused(!seed.is_multiple_of(3)),
        _ => game.saw_solution(round.board(), round.target()),
    }
    game.tick(seed as u32 % 900);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn in_three_tabs_no_action_changes_any_game_but_the_one_that_it_is_made_in(
        actions in prop::collection::vec((0..3usize, 0..ACTIONS, 0..9000usize), 0..100),
    ) {
        let (mut store, mut tabs) = (Store::default(), [(); 3].map(|()| Game::default()));
        for (tab, action, seed) in actions {
            let (game, was) = (&mut tabs[tab], store.clone());
            store.catch_up(game);
            let before = game.clone();
            if act(game, &was.rounds(), action, seed).is_err() {
                prop_assert_eq!(&*game, &before);
            }
            store.save(game);
            let round = game.round();
            prop_assert_eq!(replay(round.start(), round.moves()), round.board());

            let shown = |round: &Round| ["moves", "undone"].map(|field| json(round.save())[field].clone());
            for (old, new) in was.rounds().iter().map(|old| (old, Round::read(&store.entries[&format!("game/{}", old.id())]).unwrap())) {
                let is_own = old.id() == before.round().id() && shown(old) == shown(before.round());
                prop_assert!(is_own || shown(old) == shown(&new));
                let result = |round: &Round| round.record().filter(|it| it.is_won).map(|it| (it.moves, it.milliseconds, it.is_helped));
                prop_assert!(result(old).is_none() || result(old) == result(&new));
                prop_assert!(old.record().is_none() || new.record().is_some());
            }
            // Unless another tab has played on, a reload shows all the same.
            let again = store.open();
            if shown(round) != shown(before.round()) && round.id() != before.round().id() || shown(again.round()) == shown(round) {
                let [mut again, mut view] = [&again, game].map(|game| json(game.view()));
                // This count is never drawn, and begins afresh with each load.
                (again["roundsShown"], view["roundsShown"]) = Default::default();
                // The untouched goal that the page opens on isn't stored, so it has a new id each time.
                if !store.entries.contains_key(&format!("game/{}", round.id())) {
                    prop_assert!(round.moves().is_empty() && round.board() == round.start());
                    (again["id"], view["id"]) = Default::default();
                }
                prop_assert_eq!(again, view);
            }
        }
    }
}
