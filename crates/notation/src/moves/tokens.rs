//! The directions, numbers and other words of a line of an answer, without its figures.

use board::reading::directions::{NAMES, leading_direction};
use board::reading::words::{Vocabulary, Word, words};
use board::{Direction, MAX_MOVES};

const SIGNS: &str = ",;:=|/\\()[]{}<>\"'`.-_!?*+#&~%@$";

/// Words that a direction or a tile's number may follow.
pub const LEADS: Vocabulary = Vocabulary::new(
    "move moved moving slide slid sliding go shift swap push tile piece block blank empty space \
     cell action direction step เลื่อน",
);
const TILES: Vocabulary = Vocabulary::new("tile piece block");
/// Words that join moves, or stand for none.
pub const LINKS: Vocabulary = Vocabulary::new(
    "then and next first second third finally to the start goal none null initial root end done solved \
     success finished complete found true p br div span ครับ ค่ะ",
);
/// Words that a whole list may follow.
pub const OPENINGS: Vocabulary = Vocabulary::new(
    "path solution answer sequence result output moves steps actions directions tiles is are in",
);
/// Figures that need no `:` or `=`.
const FIGURES: Vocabulary =
    Vocabulary::new("cost length depth level time nodes expanded score g h f");
/// Words that make the moves beside them something other than the answer.
pub const DOUBTS: Vocabulary = Vocabulary::new(
    "expected example sample hint เฉลย ตัวอย่าง allowed valid wrong incorrect key possible legal available order not t cannot never or maybe try trying twice thrice \
     times x x2 x3 again repeat back reverse reversed",
);

#[derive(Clone)]
pub struct Token<'a> {
    pub word: Word<'a>,
    /// Empty unless it is one or more directions.
    pub directions: Vec<Direction>,
}

impl Token<'_> {
    pub fn is_direction(&self) -> bool {
        !self.directions.is_empty()
    }

    pub fn is_number(&self) -> bool {
        self.word.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn is(&self, vocabularies: &[Vocabulary]) -> bool {
        vocabularies.iter().any(|vocabulary| vocabulary.has(self.word.text))
    }

    /// Whether it is a word that has no place in the grammar.
    pub fn is_unknown(&self) -> bool {
        !self.is_direction() && !self.is_number() && !self.is(&[LEADS, LINKS, OPENINGS])
    }

    pub fn ends_label(&self) -> bool {
        self.word.after.contains([':', '='])
    }

    /// Whether more than spaces part it from the word before.
    pub fn is_set_apart(&self) -> bool {
        !self.word.before.trim().is_empty()
    }

    /// Whether it follows a bracket, a full stop or the like, which a comma is too weak for.
    pub fn is_marked_off(&self) -> bool {
        self.word.before.contains(|c| !" ,'".contains(c))
    }

    pub fn is_capitals(&self) -> bool {
        !self.word.text.contains(char::is_lowercase)
    }

    /// Whether it is one direction, spelt out.
    pub fn is_whole_word(&self) -> bool {
        self.directions.len() == 1 && self.word.text.chars().nth(1).is_some()
    }

    pub fn is_arrow(&self) -> bool {
        self.is_direction() && !self.word.text.contains(char::is_alphabetic)
    }
}

/// The directions of `UULDR` or `U2LDR`. It stops just past the limit.
fn directions(word: &str) -> Option<Vec<Direction>> {
    // `Rudd` and `Dr` are names.
    let is_letters = word.bytes().all(|byte| b"UDLRudlr".contains(&byte));
    if is_letters && word.contains(char::is_lowercase) && word.starts_with(char::is_uppercase) {
        return None;
    }
    // Thai has no space after its word for `move`.
    let upper = word.trim_start_matches("เลื่อน").to_ascii_uppercase();
    let (mut rest, mut found) = (upper.as_str(), Vec::new());
    while !rest.is_empty() {
        let (direction, after) = leading_direction(rest)?;
        rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let count = &after[..after.len() - rest.len()];
        let count = if count.is_empty() { 1 } else { count.parse().unwrap_or(usize::MAX) };
        (count > 0).then_some(())?;
        found.resize(found.len().saturating_add(count).min(MAX_MOVES + 1), direction);
    }
    Some(found)
}

/// `lfet`, `rigt` or `DDXR`.
pub fn is_misspelt(word: &str) -> bool {
    let upper = word.to_ascii_uppercase();
    let is_near = |name: &str| {
        let strays = upper.chars().filter(|&c| !name.contains(c)).count();
        upper.starts_with(&name[..1]) && upper.len().abs_diff(name.len()) + strays < 2
    };
    (word.len() > 2 && NAMES.iter().any(|(_, names)| is_near(names[0]))) || is_mostly_letters(word)
}

/// Whether two thirds of a text are the capitals of directions, as in `DDXR`.
pub fn is_mostly_letters(text: &str) -> bool {
    text.len() > 2 && text.matches(['U', 'D', 'L', 'R']).count() * 3 >= text.len() * 2
}

/// None if the line has more moves than the limit.
pub fn tokens(line: &str) -> Option<Vec<Token<'_>>> {
    let (mut all, mut count) = (Vec::new(), 0);
    for word in words(line, SIGNS) {
        let letters = word.text.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_ordinal = word.text.ends_with("3rd");
        let directions = directions(letters).filter(|_| !is_ordinal).unwrap_or_default();
        count = Some(count + directions.len()).filter(|&count| count <= MAX_MOVES)?;
        let number = &word.text[..word.text.len() - letters.len()];
        if !number.is_empty() && !directions.is_empty() {
            // The number of `6D` is a word of its own.
            all.push(Token { word: Word { text: number, after: "", ..word }, directions: vec![] });
            all.push(Token { word: Word { text: letters, before: "", ..word }, directions });
        } else if !directions.is_empty() || word.text.contains(char::is_alphanumeric) {
            all.push(Token { word, directions });
        }
    }
    let (mut kept, mut rest, has_brackets) = (Vec::new(), &all[..], line.contains('('));
    while let [token, others @ ..] = rest {
        let skipped = match token.is_number() {
            true => idle_number(token, others.first(), &mut kept, has_brackets),
            false if is_name(token) && !others.is_empty() => 1,
            // Up ↑
            false if token.is_arrow() && kept.last().is_some_and(is_spelt) => 1,
            false => figure(token, others, &mut kept),
        };
        kept.extend((skipped == 0).then(|| token.clone()));
        rest = &rest[skipped.max(1)..];
    }
    Some(kept)
}

/// Whether it is one of the names in `np.str_('UP')` or `Action.UP`.
fn is_name(token: &Token) -> bool {
    let after = token.word.after;
    let is_name = after.trim_start_matches('_').starts_with('(') || [".", "::"].contains(&after);
    let is_word = !token.is_direction() && token.word.text.starts_with(char::is_alphabetic);
    is_name && is_word && !token.is(&[DOUBTS])
}

fn is_spelt(token: &Token) -> bool {
    token.is_direction() && !token.is_arrow()
}

/// How many tokens, from this number on, are no move.
fn idle_number(
    number: &Token,
    next: Option<&Token>,
    kept: &mut [Token],
    has_brackets: bool,
) -> usize {
    let after = number.word.after;
    let is_numbering =
        (kept.is_empty() && after.starts_with('.')) || (after.starts_with(')') && !has_brackets);
    let is_unit = |it: &Token| {
        (it.is_unknown() || it.is(&[OPENINGS])) && !it.is_set_apart() && !it.ends_label()
    };
    match (kept.last_mut(), next) {
        // 0.25
        (_, Some(next)) if after == "." && next.word.text.starts_with(char::is_numeric) => 2,
        // 1. Up 2) Left
        (_, Some(_)) if is_numbering => 1,
        // UP (6 ↓)
        (Some(last), Some(next)) if is_spelt(last) && next.is_arrow() => 2,
        // <Move.UP: 1>
        (Some(last), _) if last.ends_label() && last.is_direction() && after.starts_with('>') => {
            last.word.after = "";
            1
        }
        // `right 2 steps` and `tile 2 moves` are no figures, nor is a list's last tile.
        (Some(last), _)
            if !number.is_set_apart()
                && (last.directions.len() == 1 || last.is_number() || last.is(&[TILES])) =>
        {
            0
        }
        // 5 moves
        (_, next) => usize::from(next.is_some_and(is_unit)),
    }
}

/// How many tokens, from this name on, are a figure like `cost = 3` or `nodes expanded: 12`. The
/// name's earlier words are taken out of those `kept`.
fn figure(name: &Token, others: &[Token], kept: &mut Vec<Token>) -> usize {
    let is_plain_word = |it: &Token| !it.is_direction() && !it.is_number() && !it.ends_label();
    let sign = name.word.after;
    let is_name = match name.is_direction() {
        // `d=5` or `moves left: 0`
        true => {
            let is_qualified = kept.last().is_some_and(|it| is_plain_word(it) && !it.is(&[LEADS]));
            (sign.trim() == "=" && name.word.text.len() == 1)
                || (sign.contains([':', '=']) && is_qualified && !name.is_set_apart())
        }
        false if name.ends_label() => name.is_unknown() && !name.is(&[DOUBTS]),
        false => name.is(&[FIGURES]) && !sign.contains(','),
    };
    let length = match others {
        [number, ..] if !is_name || !number.is_number() => return 0,
        [_, fraction, ..] if fraction.word.before == "." => 3,
        // The number opens a list, or is a tile.
        [_, next, ..] if next.is_number() && !next.ends_label() => return 0,
        [_, next, ..] if next.is_direction() && !next.is_set_apart() && sign.contains(':') => {
            return 0;
        }
        [_, ..] => 2,
        [] => return 0,
    };
    let mut gap = name.word.before;
    while let Some(word) =
        kept.pop_if(|it| is_plain_word(it) && gap.trim_matches([' ', '_']).is_empty())
    {
        gap = word.word.before;
    }
    let is_unit = |it: &&Token| {
        it.is_unknown() && !it.is_set_apart() && !it.ends_label() && !it.is(&[DOUBTS])
    };
    length + others.iter().skip(length - 1).take(1).filter(is_unit).count()
}
