//! What the records show, as plain data. Its size doesn't grow with the number of games.

use serde::Serialize;

use super::{Averages, Group, Records};
use crate::board::{Board, Direction, Goal};
use crate::play::daily::Moment;
use crate::play::{Best, Origin, Par, Record, daily, stars};

const AVERAGES_OF: [usize; 2] = [5, 12];
const MOST_POINTS: usize = 100;

/// The figures of one group.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    /// Whether its games can be compared, and so have the figures below.
    pub is_ranked: bool,
    /// How many games it has.
    pub games: usize,
    /// How many of them were won.
    pub wins: usize,
    /// The least moves and time of any unaided win.
    pub best: Option<Best>,
    /// The most in one unaided win.
    pub best_tiles_per_second: Option<f64>,
    /// Over all the unaided wins.
    pub tiles_per_second: Option<f64>,
    /// Of first tries at shuffled boards. A helped win has no time, like an abandoned game.
    pub averages: Vec<Averages>,
    /// How many wins each point is the mean of. The first may have fewer.
    pub wins_per_point: usize,
    /// The unaided wins, the oldest first.
    pub points: Vec<Point>,
}

/// The mean of some wins in a row.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point {
    /// How many wins there were by the last of them.
    pub wins: usize,
    /// When that one began.
    pub began: Moment,
    /// Their time.
    pub seconds: f64,
    /// Their moves.
    pub moves: f64,
    /// Their speed.
    pub tiles_per_second: Option<f64>,
}

/// One game, for a list.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listed {
    /// Its text, which [`Record::load_all`] reads.
    saved: String,
    began: Moment,
    start: Board,
    goal: Goal,
    day: Option<u32>,
    is_won: bool,
    is_helped: bool,
    is_retry: bool,
    milliseconds: u32,
    par: Option<Par>,
    stars: Option<u8>,
    tiles_per_second: Option<f64>,
    moves: Vec<Direction>,
}

impl Point {
    fn new(games: &[&Record], wins: usize) -> Option<Self> {
        let seconds: f64 = games.iter().map(|game| f64::from(game.milliseconds) / 1000.0).sum();
        let moves: f64 = games.iter().map(|game| game.moves.len() as f64).sum();
        let count = games.len() as f64;
        Some(Self {
            wins,
            began: games.last()?.began,
            seconds: seconds / count,
            moves: moves / count,
            tiles_per_second: (seconds > 0.0).then(|| moves / seconds),
        })
    }
}

impl Records {
    /// A group's figures.
    pub fn summary(&self, group: Group) -> Summary {
        let games: Vec<_> = self.games_in(group).collect();
        let is_ranked = !matches!(group, Group::Given(_));
        let own: Vec<_> =
            games.iter().copied().filter(|game| is_ranked && game.is_unaided_win()).collect();
        let first_tries = games.iter().filter(|game| !game.is_retry);
        let times: Vec<_> =
            first_tries.map(|game| game.is_unaided_win().then_some(game.milliseconds)).collect();
        let bests = own
            .iter()
            .map(|game| Best { moves: game.moves.len(), milliseconds: game.milliseconds });
        let wins_per_point = own.len().div_ceil(MOST_POINTS).max(1);
        let mut wins = 0;
        let points = own.rchunks(wins_per_point).rev().filter_map(|games| {
            wins += games.len();
            Point::new(games, wins)
        });
        Summary {
            is_ranked,
            games: games.len(),
            wins: games.iter().filter(|game| game.is_won).count(),
            best: bests.chain(self.bests_in(group)).reduce(Best::with),
            best_tiles_per_second: own
                .iter()
                .filter_map(|game| game.tiles_per_second())
                .reduce(f64::max),
            tiles_per_second: Point::new(&own, own.len()).and_then(|all| all.tiles_per_second),
            averages: AVERAGES_OF
                .iter()
                .filter(|_| matches!(group, Group::Shuffled(..)))
                .map(|&of| Averages::new(of, &times))
                .collect(),
            wins_per_point,
            points: points.collect(),
        }
    }

    /// Some of a group's games, the latest first.
    pub fn list(&self, group: Group, skipped: usize, count: usize) -> Vec<Listed> {
        let describe = |game: &Record| Listed {
            saved: Record::save_all([game]),
            began: game.began,
            start: game.start,
            goal: game.goal,
            day: game.origin.day(),
            is_won: game.is_won,
            is_helped: game.is_helped,
            is_retry: game.is_retry,
            milliseconds: game.milliseconds,
            par: game.par,
            stars: game.stars(),
            tiles_per_second: game.tiles_per_second(),
            moves: game.moves.clone(),
        };
        self.games_in(group).rev().skip(skipped).take(count).map(describe).collect()
    }

    /// The most stars that a day's puzzle has earned, by its games or by its stored best.
    pub fn stars_of_day(&self, day: u32) -> Option<u8> {
        let games = self.games.iter().filter(|game| game.origin == Origin::Daily(day));
        let best = self.bests.get(&daily::best_of_day(day));
        let by_best = best.and_then(|best| stars(best.moves, daily::par(day), false));
        games.filter_map(Record::stars).chain(by_best).max()
    }
}
