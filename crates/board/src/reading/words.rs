//! Cuts text into words, and says what a title means.

/// A word or a number, with the signs and spaces on each side of it.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub before: &'a str,
    pub after: &'a str,
}

/// Spaces, the strokes of a drawn box, and `signs` part the words.
pub fn words<'a>(text: &'a str, signs: &str) -> Vec<Word<'a>> {
    let is_sign = |c: char| {
        !c.is_ascii_alphanumeric()
            && (c.is_whitespace() || signs.contains(c) || ('─'..='╿').contains(&c))
    };
    let cut = |text: &'a str| text.split_at(text.find(|c| !is_sign(c)).unwrap_or(text.len()));
    let (mut found, (mut before, mut rest)) = (Vec::new(), cut(text));
    while !rest.is_empty() {
        let (text, tail) = rest.split_at(rest.find(is_sign).unwrap_or(rest.len()));
        let (after, tail) = cut(tail);
        found.push(Word { text, before, after });
        (before, rest) = (after, tail);
    }
    found
}

/// Words in lower case, parted by spaces.
#[derive(Clone, Copy)]
pub struct Vocabulary {
    text: &'static str,
    /// The `mark` of each word, by which most other words are turned away at once.
    marks: u128,
}

const fn mark(first: u8, length: usize) -> u128 {
    1 << ((first.to_ascii_lowercase() as usize + 29 * length) % 128)
}

/// What a board to be solved is called.
pub const BOARD: Vocabulary =
    Vocabulary::new("board puzzle state problem grid input กระดาน โจทย์ grille tablero brett");
/// What a board is called when another is its goal.
pub const START: Vocabulary = Vocabulary::new("start starting initial init begin source เริ่มต้น");
/// What a goal is called.
pub const GOAL: Vocabulary = Vocabulary::new("goal target desired destination เป้าหมาย");
/// These may name a goal, or where some moves ended.
pub const END: Vocabulary = Vocabulary::new("final finish end ending");

/// Words that leave a title's meaning as it is.
const NEUTRAL: Vocabulary = Vocabulary::new(
    "the your my of is s enter state board puzzle configuration config position matrix grid \
     node tile const let var int static self np array สถานะ กระดาน",
);

impl Vocabulary {
    /// Of the words in `text`.
    pub const fn new(text: &'static str) -> Self {
        let (bytes, mut marks, mut start, mut end) = (text.as_bytes(), 0, 0, 1);
        while end <= bytes.len() {
            if end == bytes.len() || bytes[end] == b' ' {
                marks |= mark(bytes[start], end - start);
                start = end + 1;
            }
            end += 1;
        }
        Self { text, marks }
    }

    fn words(self) -> impl Iterator<Item = &'static str> {
        self.text.split_ascii_whitespace()
    }

    /// Whether it has this word, in any letter case.
    pub fn has(self, word: &str) -> bool {
        word.bytes().next().is_some_and(|first| self.marks & mark(first, word.len()) != 0)
            && self.words().any(|known| known.eq_ignore_ascii_case(word))
    }

    /// Whether a whole title says this and no more: `goalState` does, but `Goal reached` doesn't.
    pub fn is_all_of(self, title: &str) -> bool {
        let (letters, mut is_said) = (letters(title), false);
        let mut rest = letters.as_str();
        while let Some(word) = (self.words().chain(NEUTRAL.words()))
            .filter(|word| !rest.is_empty() && rest.starts_with(word))
            .max_by_key(|word| word.len())
        {
            (is_said, rest) = (is_said || self.has(word), &rest[word.len()..]);
        }
        is_said && rest.is_empty()
    }

    /// Whether a text has one of these words in it. That is a reason to ask, never to choose.
    pub fn is_in(self, text: &str) -> bool {
        // Thai has no spaces between its words.
        text.split(|c: char| !c.is_alphabetic()).any(|word| self.has(word))
            || (!text.is_ascii() && self.words().any(|it| !it.is_ascii() && text.contains(it)))
    }
}

/// Whether a whole title is that of a board to be solved.
pub fn names_board(title: &str) -> bool {
    BOARD.is_all_of(title) || START.is_all_of(title)
}

/// A text in lower case, without its digits, signs and spaces.
pub fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| c.is_ascii() && !c.is_alphabetic(), "")
}
