//! The records as CSV.

use crate::board::plain::letters;
use crate::notation::sheet::csv_line;
use crate::play::daily::{self, Moment};
use crate::play::{Origin, Record};

const COLUMNS: &str = "date,size,level,daily,result,helped,retry,length,par,lowerBound,stars,milliseconds,tilesPerSecond,board,goal,moves\n";

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A row for each game. The host words each `date`.
pub fn csv(games: &[Record], date: impl Fn(Moment) -> String) -> String {
    let row = |game: &Record| {
        let size = game.start.size();
        csv_line([
            date(game.began),
            format!("{}x{}", size.width(), size.height()),
            match game.origin {
                Origin::Daily(_) => "daily".to_owned(),
                origin => or_empty(origin.level()),
            },
            or_empty(game.origin.day().and_then(daily::number)),
            (if game.is_won { "won" } else { "abandoned" }).to_owned(),
            game.is_helped.to_string(),
            game.is_retry.to_string(),
            game.moves.len().to_string(),
            or_empty(game.par.map(|par| par.most)),
            or_empty(game.par.map(|par| par.least)),
            or_empty(game.stars()),
            game.milliseconds.to_string(),
            or_empty(game.tiles_per_second().map(|speed| format!("{speed:.2}"))),
            game.start.to_string(),
            game.goal.to_string(),
            letters(&game.moves),
        ])
    };
    std::iter::once(COLUMNS.to_owned()).chain(games.iter().map(row)).collect()
}
