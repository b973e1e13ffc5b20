//! Plain text is read back from just the form that it is written in.

use board::plain::Plain;
use eight_puzzle::{Board, Direction, Goal};
use game::Difficulty;

use crate::support::{random, size};

fn is_read_back<T: Plain + ToString + PartialEq>(value: T) -> bool {
    T::from_plain(&value.to_string()) == Ok(value)
}

#[test]
fn what_is_displayed_is_read_back() {
    for (width, height) in (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))) {
        let board = random(size(width, height), Goal::Ordered, 1);
        assert!(is_read_back(board) && is_read_back(Goal::Board(board)), "{board}");
    }
    assert!([Goal::Ordered, Goal::BlankFirst, Goal::Spiral].into_iter().all(is_read_back));
    assert!(Direction::ALL.into_iter().all(is_read_back));
    assert!(Difficulty::named().chain((1..=31).map(Difficulty::Distance)).all(is_read_back));
}

#[test]
fn other_forms_are_refused() {
    let largest = random(size(10, 10), Goal::Ordered, 1);
    let boards = [
        "",
        "/",
        "1230",
        "1 2 3 0",
        "1,2/3,0",
        "1 2/3 _",
        " 1 2/3 0",
        "1 2/3 0\n",
        "1 2/3 0/",
        "01 2/3 0",
        "+1 2/3 0",
        "1 2 3/0",
        "1 2/3 3",
        "1 2/3 256",
        &format!("{largest} 100"),
    ];
    for text in boards {
        assert!(Board::from_plain(text).is_err() && Goal::from_plain(text).is_err(), "{text:?}");
    }
    assert!(Goal::from_plain("Spiral").is_err());
    assert!(Direction::from_plain("U").is_err() && Direction::from_plain("up").is_err());
    for text in ["0", "32", "07", "+7", "Easy", " easy", "Random"] {
        assert!(Difficulty::from_plain(text).is_err(), "{text:?}");
    }
}
