//! What Shuffle deals.

use eight_puzzle::Goal;
use eight_puzzle::internal::{Console, Deal, Difficulty, Game, Level, Origin, Shuffler};

use crate::support::{any_move, board, dealt_at, game_on, size, way_home};

#[test]
fn the_daily_puzzle_leaves_the_size_and_the_game_before_it() {
    let ways: [fn(&mut Game, &mut Shuffler); 3] = [
        |game, shuffler| game.shuffle(shuffler).unwrap(),
        |game, shuffler| {
            game.reset();
            game.shuffle(shuffler).unwrap();
        },
        |game, shuffler| drop(Console::default().respond("shuffle", game, shuffler)),
    ];
    for shuffle in ways {
        let (mut game, mut shuffler) = (Game::default(), Shuffler::new(1));
        game.choose_deal(game.deal().resized(size(4, 4)), &mut shuffler).unwrap();
        game.play(&[any_move(&game)]).unwrap();
        let (id, first) = (game.round().id(), game.round().board());
        game.daily(20_000).unwrap();
        shuffle(&mut game, &mut shuffler);
        assert_eq!(game.round().board().size(), size(4, 4));
        game.reopen(id);
        assert_eq!(game.round().board(), first);
    }
}

#[test]
fn a_goal_aimed_for_is_that_boards_alone() {
    let mut game = game_on("283164705");
    game.aim_for(Goal::Spiral).unwrap();
    assert_eq!((game.round().board(), way_home(&game).len()), (board("283164705"), 5));
    game.shuffle(&mut Shuffler::new(1)).unwrap();
    assert_eq!(game.round().goal(), Goal::Ordered);
}

#[test]
fn choosing_the_same_deal_changes_nothing() {
    let mut game = dealt_at(9);
    let before = game.clone();
    game.choose_deal(game.deal(), &mut Shuffler::new(2)).unwrap();
    assert_eq!(game, before);
}

#[test]
fn a_deal_with_no_boards_is_refused_and_changes_nothing() {
    let mut game = dealt_at(31);
    let before = game.clone();
    let refusal =
        game.choose_deal(Deal { goal: Goal::Spiral, ..game.deal() }, &mut Shuffler::new(1));
    assert!(refusal.unwrap_err().to_string().ends_with("the farthest is 30"));
    assert_eq!(game, before);
}

#[test]
fn an_exact_level_deals_easy_on_another_size_and_comes_back() {
    let (mut game, mut shuffler) = (dealt_at(20), Shuffler::new(1));
    for (side, level, length) in
        [(4, Difficulty::Level(Level::Easy), 12), (3, Difficulty::Distance(20), 20)]
    {
        game.choose_deal(game.deal().resized(size(side, side)), &mut shuffler).unwrap();
        assert_eq!(
            (game.round().origin(), way_home(&game).len()),
            (Origin::Shuffle(level), length)
        );
    }
}

#[test]
fn a_goal_board_gives_way_on_another_size() {
    let mut game = Game::default();
    game.set_goal(Goal::Board(board("123456078"))).unwrap();
    game.set(board("1 2/0 3"), Goal::Ordered).unwrap();
    assert_eq!(game.deal(), Deal { size: size(2, 2), ..Deal::default() });
}

#[test]
fn no_way_to_a_goal_leaves_a_level_that_it_has_no_board_at() {
    let ways: [fn(&mut Game, &mut Shuffler); 3] = [
        |game, _| game.set_goal(Goal::Spiral).unwrap(),
        |game, shuffler| {
            let spiral = Deal { goal: Goal::Spiral, ..game.deal().resized(size(4, 4)) };
            for deal in [spiral, spiral.resized(size(3, 3))] {
                game.choose_deal(deal, shuffler).unwrap();
            }
        },
        |game, shuffler| {
            for deal in [Deal { goal: Goal::Spiral, ..Deal::default() }, game.deal()] {
                game.choose_deal(deal, shuffler).unwrap();
            }
            game.undo();
        },
    ];
    for reach_the_spiral in ways {
        let (mut game, mut shuffler) = (dealt_at(31), Shuffler::new(1));
        reach_the_spiral(&mut game, &mut shuffler);
        game.shuffle(&mut shuffler).unwrap();
        let hardest = Origin::Shuffle(Difficulty::Level(Level::Hardest));
        assert_eq!((game.round().goal(), game.round().origin()), (Goal::Spiral, hardest));
    }
}
