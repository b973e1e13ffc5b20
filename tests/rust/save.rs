//! Saved games, of every version.

use eight_puzzle::Direction::{Down, Left, Right, Up};
use eight_puzzle::internal::daily::DAY;
use eight_puzzle::internal::{
    Cause, Deal, Difficulty, Game, Level, MAX_ROUNDS, Origin, Par, Standing,
};
use eight_puzzle::{Error, Goal};

use crate::support::{EASY, EASY_FIFTEEN, board, game_on, size};

pub const VERSION_1: &str = include_str!("../stored/game-v1.txt");
pub const VERSION_2: &str = include_str!("../stored/game-v2.txt");

#[test]
fn a_version_one_save_opens_whole() {
    let mut game = Game::load(VERSION_1).unwrap();
    let rounds: Vec<_> = VERSION_1.lines().skip(2).map(|line| format!("{line}|||own")).collect();
    assert_eq!(as_version_2(&game).lines().skip(5).collect::<Vec<_>>(), rounds);
    assert_eq!((game.round().board(), game.round().milliseconds()), (board("083412765"), 12_500));
    game.redo();
    assert_eq!(game.round().moves(), [Up, Left, Down, Down]);
}

#[test]
fn a_version_one_save_takes_its_level_from_the_settings_and_its_size_from_the_game() {
    let (mut game, difficulty) = (Game::default(), Difficulty::Level(Level::Hard));
    game.prefer(difficulty);
    let text = format!(
        "8-puzzle game 1\n1\n{EASY_FIFTEEN}|spiral|shuffle easy|unaided|0|0|\n\
        3 0 2/8 6 5/1 7 4|ordered|daily 20000|helped|0|0|\n"
    );
    game.restore(&text).unwrap();
    assert_eq!(game.deal(), Deal { size: size(4, 4), goal: Goal::Spiral, difficulty });
    assert!(game.save().contains("\nhelped 20000\n"));
}

#[test]
fn a_version_one_win_stays_won_even_if_it_was_undone_or_played_past() {
    for (made, moves) in [(3, "DDR"), (1, "DDR"), (4, "DDRU")] {
        let text =
            format!("8-puzzle game 1\n0\n{EASY}|ordered|shuffle easy|unaided|9|{made}|{moves}\n");
        let mut game = Game::load(&text).unwrap();
        assert_eq!((game.is_timed(), game.rank(None)), (false, None), "{moves}");
        (made..3).for_each(|_| game.redo());
        (3..made).for_each(|_| game.undo());
        assert_eq!(game.win().unwrap().standing, Standing::Unaided);
    }
}

/// The saved game without what version 3 added.
fn as_version_2(game: &Game) -> String {
    let text = game.save().replace("game 3", "game 2").replace("won\ntimer free\n", "");
    text.replace("||unwritten|first\n", "\n").replace("||written|first\n", "\n")
}

#[test]
fn a_version_three_save_opens_whole() {
    let saved = include_str!("../stored/game-v3.txt");
    let mut game = Game::load(saved).unwrap();
    assert_eq!((game.save().as_str(), game.is_timed()), (saved, false));
    assert_eq!(game.today(20_002 * DAY).streak, 2);
    assert!(game.take_records(0).iter().map(|left| left.began).eq([1_728_043_200_001]));
    for (old, new) in [("20000 20001", "20001 20000"), ("paused", "x"), ("|owed", "")] {
        assert!(Game::load(&saved.replace(old, new)).is_err(), "{new}");
    }
}

#[test]
fn a_version_two_save_opens_whole() {
    let mut game = Game::load(VERSION_2).unwrap();
    assert_eq!(as_version_2(&game), VERSION_2);
    let difficulty = Difficulty::Distance(17);
    assert_eq!(game.deal(), Deal { size: size(4, 3), goal: Goal::Spiral, difficulty });
    assert_eq!(game.round().par(), Some(Par { least: 3, most: 9 }));
    assert_eq!((game.is_in_playback(), game.route_ahead()), (true, Some(&[Down, Right][..])));
    assert!(game.hint().unwrap().is_shortest);
    game.reopen(3);
    assert_eq!(game.round().origin(), Origin::Shuffle(Difficulty::Distance(2)));
    assert_eq!((game.win().unwrap().standing, game.round().milliseconds()), (Standing::Best, 900));
    game.daily(19_999).unwrap();
    assert!(game.round().is_helped());

    let by_player = VERSION_2.replace("shortest|hints|solver", "unproven|shown|player");
    let game = Game::load(&by_player).unwrap();
    assert_eq!((game.is_in_playback(), game.hint(), as_version_2(&game)), (false, None, by_player));
}

#[test]
fn a_damaged_or_newer_save_is_refused_and_changes_nothing() {
    let changes = [
        ("game 2", "game 0"),
        ("game 2", "game 1"),
        ("game 2", "real 1"),
        ("\n6\n", "\n8\n"),
        ("4|3|spiral", "4|3|1 2/3 0"),
        ("spiral|17", "spiral|32"),
        ("helped 19999", "helped x"),
        ("RDDR", "RDD"),
        ("route 1", "route 4"),
        ("|2|ULDd", "|5|ULDd"),
        ("ULDd", "UUDd"),
        ("8 1 3/", "8 8 3/"),
        ("|3 9|", "|3|"),
        ("2 best", "2 replayed"),
        ("2 best", "2 best|"),
    ];
    let too_many =
        VERSION_2.to_owned() + &"1 2/3 0|ordered|set|unaided|0|0|||\n".repeat(MAX_ROUNDS);
    let damaged = changes.iter().map(|(old, new)| VERSION_2.replace(old, new));
    let mut game = game_on(EASY);
    for text in damaged.chain([String::new(), VERSION_2.trim_end().to_owned(), too_many]) {
        assert_eq!(game.restore(&text), Err(Error::from(Cause::DamagedSave)), "{text}");
    }
    let newer = game.restore(&VERSION_2.replace("game 2", "game 4"));
    assert!(newer.unwrap_err().to_string().contains("newer"));
    assert_eq!(game, game_on(EASY));
}
