//! The records as CSV.

use board::plain::letters;
use game::daily;
use game::records::Record;
use notation::sheet::csv_line;

/// The first line.
pub const COLUMNS: &str = "date,size,level,daily,result,helped,retry,length,par,lowerBound,stars,milliseconds,tilesPerSecond,board,goal,moves,solverMoves\n";

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A game's line. The host words its `date`.
pub fn row(record: &Record, date: String) -> String {
    let (game, origin) = (record.game, record.game.origin());
    let (size, par) = (game.start().size(), game.par());
    csv_line([
        date,
        format!("{}x{}", size.width(), size.height()),
        if origin.day().is_some() { "daily".to_owned() } else { or_empty(origin.level()) },
        or_empty(origin.day().and_then(daily::number)),
        (if record.is_won { "won" } else { "abandoned" }).to_owned(),
        record.is_helped.to_string(),
        record.is_retry.to_string(),
        record.moves.count().to_string(),
        or_empty(par.map(|par| par.most)),
        or_empty(par.map(|par| par.least)),
        or_empty(record.stars()),
        record.milliseconds.to_string(),
        or_empty(record.tiles_per_second().map(|speed| format!("{speed:.2}"))),
        game.start().to_string(),
        game.goal().to_string(),
        letters(record.moves.directions()),
        record.moves.by_solver().to_string(),
    ])
}
