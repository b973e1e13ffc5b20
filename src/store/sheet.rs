//! The records as CSV.

use crate::board::plain::letters;
use crate::notation::sheet::csv_line;
use crate::play::daily;
use crate::play::records::Record;

/// The first line.
pub const COLUMNS: &str = "date,size,level,daily,result,helped,retry,length,par,lowerBound,stars,milliseconds,tilesPerSecond,board,goal,moves,solverMoves\n";

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A game's line. The host words its `date`.
pub fn row(game: &Record, date: String) -> String {
    let (round, origin) = (game.round, game.round.origin());
    let (size, par) = (round.start().size(), round.par());
    csv_line([
        date,
        format!("{}x{}", size.width(), size.height()),
        if origin.day().is_some() { "daily".to_owned() } else { or_empty(origin.level()) },
        or_empty(origin.day().and_then(daily::number)),
        (if game.is_won { "won" } else { "abandoned" }).to_owned(),
        game.is_helped.to_string(),
        game.is_retry.to_string(),
        game.moves.count().to_string(),
        or_empty(par.map(|par| par.most)),
        or_empty(par.map(|par| par.least)),
        or_empty(game.stars()),
        game.milliseconds.to_string(),
        or_empty(game.tiles_per_second().map(|speed| format!("{speed:.2}"))),
        round.start().to_string(),
        round.goal().to_string(),
        letters(game.moves.directions()),
        game.moves.by_solver().to_string(),
    ])
}
