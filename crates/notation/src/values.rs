//! What a student's own program printed: boards, each followed by its h.

use board::reading::boards::piece::pieces;
use board::reading::error::TextError;
use board::reading::fields::{DELIMITERS, fields};
use board::reading::text::{MAX_TEXT, normalise};
use board::reading::words::{BOARD, letters};
use board::{Board, Result};

use crate::error::ListError;

/// Room for all 362,880 arrangements, each drawn in rows.
pub const MAX_VALUES: usize = 32 << 20;

/// The letters of what h may be called, and of what it may be called beside another h.
const H_LABELS: [&str; 2] = [
    "h hn hs hx hvalue hscore heuristic estimate value",
    "manhattan misplaced hamming euclidean linearconflict rowcolumn gaschnig nilsson",
];
/// What may stand between a board and its h.
const JOINTS: [char; 9] = [' ', '\t', ',', ';', ':', '=', '-', '>', '→'];
/// A board drawn in a frame, and its h.
const MOST_LINES: usize = 12;

/// Takes a text a line at a time.
#[derive(Default)]
pub struct Values {
    /// Among several figures, the one with this label is h.
    name: String,
    /// Under a header: the delimiter, the columns of boards and of h, and how many there are.
    table: Option<(char, usize, usize, usize)>,
    /// The lines of a board whose h is still to come.
    rows: Vec<String>,
    has_any: bool,
}

impl Values {
    /// `name` is that of the heuristic that the values are meant to be.
    pub fn new(name: &str) -> Self {
        Self { name: letters(name), ..Self::default() }
    }

    /// Whether some lines of a board have come, and its h has not.
    pub fn is_within_board(&self) -> bool {
        !self.rows.is_empty()
    }

    /// The board and the h that this line completes, if it does.
    pub fn line(&mut self, line: &str) -> Result<Option<(Board, f64)>> {
        if line.len() > MAX_TEXT {
            return Err(TextError::TooLong { limit: MAX_TEXT }.into());
        }
        let line = normalise(line);
        let is_header = !self.has_any && self.rows.is_empty() && self.header(&line)?;
        if is_header || !line.contains(char::is_numeric) || line.trim_start().starts_with('#') {
            return Ok(None);
        }
        let (rest, labelled) = self.labelled(&line)?;
        let (row, h) = labelled.map_or_else(|| self.last_number(&rest), |h| (&rest, Some(h)));
        self.rows.push(row.trim_matches(JOINTS).to_owned());
        let Some(h) = h else {
            return if self.rows.len() < MOST_LINES {
                Ok(None)
            } else {
                Err(ListError::NoH.into())
            };
        };
        let text = std::mem::take(&mut self.rows).join("\n");
        let digits = |text: &str| text.replace(|c| !matches!(c, '1'..='9'), "");
        let board: Board =
            Some(&text).filter(|it| !digits(it).is_empty()).ok_or(ListError::NoH)?.parse()?;
        // The reader of boards passes over figures after one, but any of those might be h.
        if labelled.is_none() && !digits(&text).ends_with(&digits(&board.to_string())) {
            return Err(ListError::WhichH.into());
        }
        self.has_any = true;
        Ok(Some((board, h)))
    }

    /// Fails unless there were values, and the last board had its own.
    pub fn end(&self) -> Result<()> {
        if self.has_any && self.rows.is_empty() { Ok(()) } else { Err(ListError::NoH.into()) }
    }

    /// Which of these labels is h's: the one named, or else the only one that may be.
    fn choose(&self, labels: &[&str]) -> Result<Option<usize>> {
        let labels: Vec<String> = labels.iter().map(|label| letters(label)).collect();
        for names in [self.name.as_str()].into_iter().chain(H_LABELS) {
            let is_named =
                |&at: &usize| !labels[at].is_empty() && names.split(' ').any(|it| it == labels[at]);
            match (0..labels.len()).filter(is_named).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok(Some(only)),
                _ => return Err(ListError::WhichH.into()),
            }
        }
        Ok(None)
    }

    fn header(&mut self, line: &str) -> Result<bool> {
        for delimiter in
            DELIMITERS.into_iter().filter(|&it| line.contains(it) && !line.contains([':', '=']))
        {
            let titles = fields(line, delimiter);
            if let Some(board) = titles.iter().position(|title| BOARD.is_all_of(title))
                && let Some(h) =
                    self.choose(&titles.iter().map(String::as_str).collect::<Vec<_>>())?
            {
                self.table = Some((delimiter, board, h, titles.len()));
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A line without its figures, such as `g = 4` or a table's other columns, and h if that was one.
    fn labelled(&self, line: &str) -> Result<(String, Option<f64>)> {
        if let Some((delimiter, board, h, count)) = self.table {
            // A board with commas and no quotes has run into the next columns.
            let cells = fields(line, delimiter);
            let spill = cells.len().saturating_sub(count);
            let h = cells.get(if h > board { h + spill } else { h });
            let h =
                h.and_then(|h| h.trim().replace(',', ".").parse().ok()).ok_or(ListError::NoH)?;
            return Ok((cells.get(board..=board + spill).unwrap_or_default().join(" "), Some(h)));
        }
        let (mut rest, mut labels, mut figures) = (String::new(), Vec::new(), Vec::new());
        for piece in pieces(line).into_iter().filter(|_| line.contains([':', '='])) {
            let body = piece.body.trim_start();
            let (number, tail) =
                body.split_at(body.find(|c| !is_of_a_number(c)).unwrap_or(body.len()));
            let is_listed = tail.trim_start_matches([' ', ',']).starts_with(char::is_numeric);
            let is_known = self.choose(&[piece.label])?.is_some();
            match number.parse::<f64>() {
                Ok(figure)
                    if is_known
                        || (!is_listed
                            && number.len() < 9
                            && piece.label.contains(char::is_alphabetic)) =>
                {
                    labels.push(piece.label);
                    figures.push(figure);
                    rest += tail;
                }
                _ => rest.extend([" ", piece.body]),
            }
        }
        let rest = if line.contains([':', '=']) { rest } else { line.to_owned() };
        Ok((rest, self.choose(&labels)?.map(|at| figures[at])))
    }

    /// A line's last number is h if it follows a whole board or a last row's bracket, or stands
    /// alone under some rows.
    fn last_number<'a>(&self, line: &'a str) -> (&'a str, Option<f64>) {
        let text = line.trim_end_matches([' ', '\t', ',', ';', '}']);
        let before = text.trim_end_matches(is_of_a_number);
        let (board, last) = (before.trim_matches(JOINTS), &text[before.len()..]);
        let is_h = match self.rows.is_empty() {
            // The smallest board has four cells, and no row of one that can be judged has more.
            true => board.chars().filter(char::is_ascii_digit).count() >= 4,
            false => {
                board.ends_with([']', ')'])
                    || (board.is_empty() && (last.len() < 3 || last.contains('.')))
            }
        };
        last.parse().ok().filter(|_| is_h).map_or((line, None), |h| (board, Some(h)))
    }
}

fn is_of_a_number(c: char) -> bool {
    c.is_ascii_alphanumeric() || ".-+".contains(c)
}
