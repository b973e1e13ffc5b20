//! What Shuffle deals.

use eight_puzzle::Goal;
use game::console::Console;
use game::{Deal, Difficulty, Origin, PlayState};
use solver::shuffle::{Level, Shuffler};

use crate::support::{any_move, board, dealt_at, game_on, size, way_home};

#[test]
fn the_daily_puzzle_leaves_the_size_and_the_game_before_it() {
    let ways: [fn(&mut PlayState, &mut Shuffler); 3] = [
        |play, shuffler| play.shuffle(shuffler).unwrap(),
        |play, shuffler| {
            play.reset();
            play.shuffle(shuffler).unwrap();
        },
        |play, shuffler| drop(Console::default().respond("shuffle", play, shuffler)),
    ];
    for shuffle in ways {
        let (mut play, mut shuffler) = (PlayState::default(), Shuffler::new(1));
        play.choose_deal(play.deal().resized(size(4, 4)), &mut shuffler).unwrap();
        play.play(&[any_move(&play)]).unwrap();
        let (id, first) = (play.game().id(), play.game().board());
        play.daily(20_000).unwrap();
        shuffle(&mut play, &mut shuffler);
        assert_eq!(play.game().board().size(), size(4, 4));
        play.reopen(id);
        assert_eq!(play.game().board(), first);
    }
}

#[test]
fn a_goal_aimed_for_is_that_boards_alone() {
    let mut play = game_on("283164705");
    play.aim_for(Goal::Spiral).unwrap();
    assert_eq!((play.game().board(), way_home(&play).len()), (board("283164705"), 5));
    play.shuffle(&mut Shuffler::new(1)).unwrap();
    assert_eq!(play.game().goal(), Goal::Ordered);
}

#[test]
fn the_game_after_the_lessons_is_a_shuffled_one_and_gives_up_no_other() {
    let mut play = dealt_at(9);
    play.play(&[any_move(&play)]).unwrap();
    let before = (play.game().id(), play.deal());
    play.deal_after_lessons(&mut Shuffler::new(1)).unwrap();
    assert_eq!(play.game().origin(), Origin::Shuffle(Difficulty::Uniform));
    assert_eq!([play.game().board().size(), play.deal().size], [size(4, 4); 2]);
    play.resume();
    assert_eq!((play.game().id(), play.deal()), before);
}

#[test]
fn choosing_the_same_deal_changes_nothing() {
    let mut play = dealt_at(9);
    let before = play.clone();
    play.choose_deal(play.deal(), &mut Shuffler::new(2)).unwrap();
    assert_eq!(play, before);
}

#[test]
fn a_deal_with_no_boards_is_refused_and_changes_nothing() {
    let mut play = dealt_at(31);
    let before = play.clone();
    let refusal =
        play.choose_deal(Deal { goal: Goal::Spiral, ..play.deal() }, &mut Shuffler::new(1));
    assert!(refusal.unwrap_err().to_string().ends_with("the farthest is 30"));
    assert_eq!(play, before);
}

#[test]
fn an_exact_level_deals_easy_on_another_size_and_comes_back() {
    let (mut play, mut shuffler) = (dealt_at(20), Shuffler::new(1));
    for (side, level, length) in
        [(4, Difficulty::Level(Level::Easy), 12), (3, Difficulty::Distance(20), 20)]
    {
        play.choose_deal(play.deal().resized(size(side, side)), &mut shuffler).unwrap();
        assert_eq!((play.game().origin(), way_home(&play).len()), (Origin::Shuffle(level), length));
    }
}

#[test]
fn a_goal_board_gives_way_on_another_size() {
    let mut play = PlayState::default();
    play.set_goal(Goal::Board(board("123456078"))).unwrap();
    play.set(board("1 2/0 3"), Goal::Ordered).unwrap();
    assert_eq!(play.deal(), Deal { size: size(2, 2), ..Deal::default() });
}

#[test]
fn no_way_to_a_goal_leaves_a_level_that_it_has_no_board_at() {
    let ways: [fn(&mut PlayState, &mut Shuffler); 3] = [
        |play, _| play.set_goal(Goal::Spiral).unwrap(),
        |play, shuffler| {
            let spiral = Deal { goal: Goal::Spiral, ..play.deal().resized(size(4, 4)) };
            for deal in [spiral, spiral.resized(size(3, 3))] {
                play.choose_deal(deal, shuffler).unwrap();
            }
        },
        |play, shuffler| {
            for deal in [Deal { goal: Goal::Spiral, ..Deal::default() }, play.deal()] {
                play.choose_deal(deal, shuffler).unwrap();
            }
            play.undo();
        },
    ];
    for reach_the_spiral in ways {
        let (mut play, mut shuffler) = (dealt_at(31), Shuffler::new(1));
        reach_the_spiral(&mut play, &mut shuffler);
        play.shuffle(&mut shuffler).unwrap();
        let hardest = Origin::Shuffle(Difficulty::Level(Level::Hardest));
        assert_eq!((play.game().goal(), play.game().origin()), (Goal::Spiral, hardest));
    }
}
