//! Cuts what is left of an answer, once its boards are taken out, into phrases.

use board::reading::lines::Line;
use board::{MAX_MOVES, Result};

use super::TOO_MANY;
use super::list::settle_sentences;
use super::phrase::{Phrase, phrases, unanswered};
use super::tokens::tokens;

/// What would be taken for a move or a sign, as the `<U1` of NumPy's strings, and what it means.
const LOOKALIKES: [(&str, &str); 4] =
    [("dtype='<U", "dtype='"), ("=>", ">"), ("e.g.", "example"), (" in order", "")];

/// `rest` is each of the `lines` without its boards.
pub fn phrases_of(lines: &[Line], rest: &[String]) -> Result<Vec<Phrase>> {
    let is_sign = is_arrow_a_sign(rest);
    let texts: Vec<String> =
        lines.iter().zip(rest).map(|(line, rest)| plain(line, rest, is_sign)).collect();
    let (mut all, mut count, mut label) = (Vec::new(), 0, Vec::new());
    for (line, text) in lines.iter().zip(&texts) {
        let tokens = tokens(text).ok_or(TOO_MANY)?;
        count += tokens.iter().map(|token| token.directions.len()).sum::<usize>();
        if count > MAX_MOVES {
            return Err(TOO_MANY.into());
        }
        all.extend(phrases(line.number, &tokens, &mut label));
    }
    all.extend(unanswered(lines.last().map_or(1, |line| line.number), &label));
    settle_sentences(&mut all);
    Ok(all)
}

/// `→` is a move among other arrows, and only leads from one to the next among words or numbers.
fn is_arrow_a_sign(lines: &[String]) -> bool {
    let leads =
        |line: &String| line.split('→').skip(1).any(|after| after.contains(char::is_alphanumeric));
    lines.iter().any(leads) && !lines.iter().any(|line| line.contains(['↑', '↓', '←']))
}

fn plain(line: &Line, rest: &str, is_arrow_a_sign: bool) -> String {
    // `#1 up` is a numbered move, and no comment.
    let is_numbered = line.code().trim().is_empty() && line.comment().starts_with(char::is_numeric);
    let text: &str = if is_numbered { &line.text } else { rest };
    // The drive of `D:\lab` is no move.
    let text: String = text.split_inclusive(' ').filter(|word| !word.contains(":\\")).collect();
    let text = LOOKALIKES.iter().fold(text, |text, (from, to)| text.replace(from, to));
    if is_arrow_a_sign { text.replace('→', ">") } else { text }
}
