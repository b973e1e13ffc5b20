//! What holds whatever a player does.

use eight_puzzle::internal::daily::DAY;
use eight_puzzle::internal::{Deal, Difficulty, Game, MAX_ROUNDS, Par, Purpose, Record, Shuffler};
use eight_puzzle::{Direction, Error, Goal};
use proptest::prelude::*;

use crate::save::{VERSION_1, VERSION_2};
use crate::support::{EASY_FIFTEEN, board, json, replay, seeded, size, way_home};

const ACTIONS: u8 = 36;
/// Six cells, because each change of goal on nine costs a table of distances.
const SMALL: &str = "4 1 3/0 2 5";

/// A refusal is a fair outcome of a random action.
fn act(game: &mut Game, other_tab: &mut Game, action: u8, seed: usize) -> Result<(), Error> {
    let (round, mut shuffler) = (game.round().clone(), Shuffler::new(seed as u64));
    let goal = [Goal::Ordered, Goal::Spiral, Goal::Board(board(SMALL))][seed % 3];
    // Only where that is quick.
    let is_near = round.start().size().cells() <= 9
        || (round.start(), round.goal()) == (board(EASY_FIFTEEN), Goal::Ordered);
    let way = || (is_near && round.board().is_solvable(&round.goal())).then(|| way_home(game));
    match action {
        0..=3 => game.steer(Direction::ALL[seed % 4], action == 0)?,
        4 => game.play(&[Direction::ALL[seed % 4]])?,
        5 => game.push(seed as u8 % 9)?,
        6 => {
            let way = way();
            game.set_paused(false);
            way.iter().flatten().try_for_each(|&way| game.steer(way, false))?;
        }
        7 => way().iter().try_for_each(|way| game.play_list(way))?,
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
        19 => game.reopen(seed % 8),
        20 => game.narrow_par(round.start(), Par { least: 1, most: 99 + seed }),
        21 => _ = game.rank(None),
        22 => std::mem::swap(game, other_tab),
        23 => {
            game.take_in(other_tab);
            let once = game.clone();
            game.take_in(other_tab);
            assert_eq!((&*game, game.round().moves()), (&once, round.moves()));
        }
        24 | 25 => game.undo(),
        26 => game.redo(),
        27 => game.reset(),
        28 => game.restart(),
        29 => game.resume(),
        30 => game.show_subject(),
        31 => game.set_paused(!seed.is_multiple_of(3)),
        32..=34 => {
            let records = game.take_records(20_000 * DAY + seed as u64 * 20_000);
            assert_eq!(Record::load_all(&Record::save_all(&records)).unwrap(), records);
            assert_eq!(game.take_records(0), []);
        }
        _ => _ = game.saw_solution(round.board(), round.target()),
    }
    game.tick(seed as u32 % 900);
    Ok(())
}

/// Each round as its puzzle and all its moves, made or undone, and whether it is in play.
fn work(game: &Game) -> Vec<(String, String, bool)> {
    let text = game.save();
    let current: usize = text.lines().nth(1).unwrap().parse().unwrap();
    let describe = |(index, line): (usize, &str)| {
        let fields: Vec<_> = line.split('|').collect();
        (fields[..3].join("|"), fields[6].to_uppercase(), index == current)
    };
    text.lines().skip(7).enumerate().map(describe).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_action_loses_work_and_any_game_survives_saving(actions in prop::collection::vec((0..ACTIONS, 0..9000usize), 0..100)) {
        let (mut game, mut other_tab) = (Game::default(), Game::default());
        for (action, seed) in actions {
            let before = game.clone();
            if act(&mut game, &mut other_tab, action, seed).is_err() {
                prop_assert_eq!(&game, &before);
            }
            prop_assert_eq!(replay(game.round().start(), game.round().moves()), game.round().board());
            prop_assert_eq!(&Game::load(&game.save()).unwrap(), &game);

            let mut owed = match action {
                22 => Vec::new(),
                23 => [work(&before), work(&other_tab)].concat(),
                _ => work(&before),
            };
            // A move takes the place of those that were undone in its own round.
            owed.iter_mut().filter(|round| round.2 && action <= 11).for_each(|round| round.1.clear());
            let kept = work(&game);
            for (puzzle, moves, _) in owed.iter().filter(|round| !round.1.is_empty() || action != 23) {
                let is_kept = kept.iter().any(|round| round.0 == *puzzle && round.1.starts_with(moves));
                prop_assert!(is_kept || kept.len() == MAX_ROUNDS, "lost {} {}", puzzle, moves);
            }
        }
        prop_assert_eq!(&json(game.view())["subject"], &json(game.subject()));
    }

    #[test]
    fn a_damaged_save_is_refused_or_still_playable(is_old: bool, place: prop::sample::Index, patch in "[ -~\n]{0,2}|[0-9UDLRudlr]") {
        let mut text = if is_old { VERSION_1 } else { VERSION_2 }.to_owned();
        let place = place.index(text.len());
        text.replace_range(place..=place, &patch);
        if let Ok(mut game) = Game::load(&text) {
            for action in (0..ACTIONS).rev() {
                let _ = act(&mut game, &mut Game::load(&text).unwrap(), action, 1);
                prop_assert_eq!(&Game::load(&game.save()).unwrap(), &game);
            }
        }
    }
}
