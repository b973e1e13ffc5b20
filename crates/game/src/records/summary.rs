//! What the records show, as plain data. Its size doesn't grow with the number of games.

use saved::Id;
use serde::Serialize;

use super::{Averages, Best, Group, Outcome, Records, Row};
use crate::daily::Timestamp;

const AVERAGES_OF: [usize; 2] = [5, 12];
const MOST_POINTS: usize = 100;

/// The figures of one group.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Summary {
    /// Whether its games can be compared, and so have the figures below.
    pub is_ranked: bool,
    /// How many games it has.
    pub games: usize,
    /// How many of them were won.
    pub wins: usize,
    /// The least moves and time of any unaided win.
    pub best: Best,
    /// The names of the bests in that which no game is kept for.
    pub carried: Vec<String>,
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Point {
    /// How many wins there were by the last of them.
    pub wins: usize,
    /// When that one began.
    pub began: Timestamp,
    /// Their time.
    pub seconds: f64,
    /// Their moves.
    pub moves: f64,
    /// Their speed.
    pub tiles_per_second: Option<f64>,
}

impl Point {
    fn new(games: &[&Row], wins: usize) -> Option<Self> {
        let seconds: f64 = games.iter().map(|game| f64::from(game.milliseconds) / 1000.0).sum();
        let moves: f64 = games.iter().map(|game| f64::from(game.moves)).sum();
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
        let games: Vec<_> = self.games_in(group).into_iter().map(|(_, row)| row).collect();
        let is_ranked = !matches!(group, Group::Given(_));
        let own: Vec<_> = games
            .iter()
            .copied()
            .filter(|game| is_ranked && game.outcome == Outcome::Won)
            .collect();
        let first_tries = games.iter().filter(|game| !game.is_retry);
        let times: Vec<_> = first_tries
            .map(|game| (game.outcome == Outcome::Won).then_some(game.milliseconds))
            .collect();
        let carried = self.carried.iter().filter(|(_, (category, _))| category.group == group);
        let bests = own.iter().map(|game| game.best());
        let wins_per_point = own.len().div_ceil(MOST_POINTS).max(1);
        let mut wins = 0;
        let points = own.rchunks(wins_per_point).rev().filter_map(|games| {
            wins += games.len();
            Point::new(games, wins)
        });
        Summary {
            is_ranked,
            games: games.len(),
            wins: games.iter().filter(|game| game.is_won()).count(),
            best: bests
                .chain(carried.clone().map(|(_, &(_, best))| best))
                .fold(Best::default(), Best::with),
            carried: carried.map(|(name, _)| name.clone()).collect(),
            best_tiles_per_second: own
                .iter()
                .filter_map(|game| Point::new(&[game], 1)?.tiles_per_second)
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
    pub fn list(&self, group: Group, skipped: usize, count: usize) -> Vec<Id> {
        self.games_in(group).into_iter().rev().skip(skipped).take(count).map(|(id, _)| id).collect()
    }
}
