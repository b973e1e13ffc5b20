//! Says what each part of a line is: a run of moves, a sentence or a remark.

use board::Direction;
use board::message::excerpt;
use board::reading::words::Vocabulary;

use super::tokens::{DOUBTS, LEADS, LINKS, OPENINGS, Token, is_misspelt};
use crate::error::AnswerError;

const OWN: Vocabulary = Vocabulary::new("my mine your yours student got actual");
const PLACES: Vocabulary = Vocabulary::new("position positions cells indices coordinates");
const STEP: Vocabulary = Vocabulary::new("step");
const SEQUELS: Vocabulary = Vocabulary::new("then and first finally");

/// A label and what follows it.
#[derive(Default)]
pub struct Phrase {
    pub line: usize,
    /// The moves, if it is a run of directions.
    pub directions: Vec<Direction>,
    /// Those among its directions, or else its tiles.
    pub numbers: Vec<String>,
    /// Its other words. The moves of one list have the same.
    pub frame: Vec<String>,
    /// That of its first direction, and of its last.
    pub spelling: [Spelling; 2],
    /// Whether its one direction is a move only if other lines have the same frame.
    pub needs_company: bool,
    /// The only word of a remark that isn't in the grammar.
    pub stray: Option<String>,
    pub doubt: Option<Doubt>,
    /// Whether its label says that it is the student's own answer, as against the right one.
    pub is_own: bool,
    /// Its number, if that is all that it has. It may count the moves.
    pub figure: Option<usize>,
}

/// A list that runs over several lines is spelt in one way.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Spelling {
    #[default]
    Letters,
    Arrow,
    Word,
    SmallWord,
}

/// Why the moves that were read may not be the whole answer.
#[derive(Clone)]
pub struct Doubt {
    pub cause: AnswerError,
    /// Whether it stands even if those moves solve the board.
    pub is_grave: bool,
}

/// A line has several if it has several labels. `label` is any that the line above ended in, and
/// becomes any that this one does.
pub fn phrases<'a>(line: usize, tokens: &[Token<'a>], label: &mut Vec<Token<'a>>) -> Vec<Phrase> {
    // Only a label that changes what moves mean reaches the next line. Others are mere titles.
    if !label.iter().any(|word| word.is(&[DOUBTS, OWN])) {
        label.clear();
    }
    let mut phrases = Vec::new();
    for (index, part) in tokens.split_inclusive(Token::ends_label).enumerate() {
        let has_label = part.last().is_some_and(Token::ends_label);
        let end = if has_label { body_length(part, index == 0) } else { part.len() };
        if end > 0 {
            phrases.push(Parts::new(label, &part[..end]).phrase(line));
        }
        *label = part[end..].to_vec();
    }
    phrases
}

/// A label that the text ends in, with nothing after it.
pub fn unanswered(line: usize, label: &[Token]) -> Option<Phrase> {
    Some(Parts::new(label, &[]).phrase(line)).filter(|phrase| phrase.is_own)
}

/// How much of the text before a colon is no part of its label.
fn body_length(part: &[Token], is_first: bool) -> usize {
    let directions: Vec<usize> = (0..part.len()).filter(|&at| part[at].is_direction()).collect();
    // `Right answer:` is a label, and `Move right:` a move.
    let is_wordy = is_first && part.iter().any(|it| it.is_unknown() || it.is(&[OPENINGS]));
    let is_a_word =
        |at: usize| part[at].is_whole_word() && !part.get(at + 1).is_some_and(Token::is_set_apart);
    if is_wordy && matches!(directions[..], [only] if is_a_word(only)) {
        return 0;
    }
    let moves = directions.last().map_or(0, |last| last + 1);
    moves + part[..part.len() - 1].iter().skip(moves).take_while(|it| it.is_number()).count()
}

/// A phrase, cut at its first move and at its last.
struct Parts<'a> {
    label: &'a [Token<'a>],
    body: &'a [Token<'a>],
    head: &'a [Token<'a>],
    run: &'a [Token<'a>],
    tail: &'a [Token<'a>],
}

fn is_filler(token: &Token) -> bool {
    token.is_number() || token.is_direction() || token.is(&[LEADS, LINKS])
}

impl<'a> Parts<'a> {
    /// With no directions in it, its numbers are its moves.
    fn new(label: &'a [Token], body: &'a [Token]) -> Self {
        let is_move = if body.iter().any(Token::is_direction) {
            Token::is_direction
        } else {
            Token::is_number
        };
        let first = body.iter().position(is_move).unwrap_or_default();
        let end = body.iter().rposition(is_move).map_or(0, |last| last + 1);
        Self { label, body, head: &body[..first], run: &body[first..end], tail: &body[end..] }
    }

    fn is_single(&self) -> bool {
        matches!(self.run, [only] if only.directions.len() < 2)
    }

    /// Whether its moves are written as no sentence would have them.
    fn is_printed(&self) -> bool {
        let first = &self.run[0];
        first.directions.len() > 4 || (first.is_direction() && first.is_capitals())
    }

    /// Whether any words before the moves are plainly over.
    fn is_opened(&self) -> bool {
        let is_led = || self.head.last().is_some_and(|word| word.is(&[OPENINGS, LEADS]));
        self.head.iter().all(is_filler)
            || (!self.is_single() && (self.is_printed() || self.run[0].is_marked_off() || is_led()))
    }

    /// Whether the grammar has a place for every word after the moves.
    fn is_closed(&self) -> bool {
        self.tail.iter().all(|word| is_filler(word) || !(self.is_single() || word.is_unknown()))
    }

    /// Whether those are plainly a remark. One more word is rather a mistyped move.
    fn has_remark(&self) -> bool {
        // The last direction may be the remark's own first word.
        let is_one_list = self.run.iter().filter(|it| it.is_direction()).all(|token| {
            Spelling::of(token) == Spelling::of(&self.run[0]) && !token.word.before.contains('.')
        });
        let [first, rest @ ..] = self.tail else { return false };
        let is_apart = !self.is_single() && (first.is_set_apart() || self.is_printed());
        // `8-puzzle` and `R. Smith` are no moves.
        let is_bare = self.is_single()
            && self.label.len() + self.head.len() == 0
            && !first.word.before.contains('(');
        is_one_list && !is_bare && (first.is_marked_off() || (is_apart && !rest.is_empty()))
    }

    fn doubtful_word(&self) -> Option<&Token<'a>> {
        self.label.iter().chain(self.body).find(|token| token.is(&[DOUBTS]))
    }

    /// Whether nothing stands among the moves, or makes them something else, as in `Right?`.
    fn is_unbroken(&self) -> bool {
        let is_asked = self.run.iter().any(|it| it.is_whole_word() && it.word.after.contains('?'));
        self.run.iter().all(is_filler) && !is_asked && self.doubtful_word().is_none()
    }

    /// Whether it is only `Right!`, which is a move just among others like it.
    fn is_cry(&self) -> bool {
        self.is_single() && self.label.is_empty() && self.run[0].word.after.contains('!')
    }

    /// Whether words stand among letters, where they may be the start of a remark.
    fn is_mixed(&self) -> bool {
        let directions = || self.run.iter().filter(|it| it.is_direction());
        directions().any(Token::is_whole_word) && !directions().all(Token::is_whole_word)
    }

    fn is_run(&self) -> bool {
        let is_over = self.is_closed() || self.has_remark();
        self.is_unbroken() && !self.is_cry() && self.is_opened() && is_over
    }

    /// Whether its numbers are tiles, and not one figure, or places like `(1, 2)`.
    fn is_tiles(&self) -> bool {
        let is_short = self.run[0].word.text.len() < 3;
        let counts =
            |word: &Token| word.is_unknown() || (is_short && word.word.text.ends_with(['s', 'S']));
        self.is_run() && !(self.is_single() && self.label.iter().any(counts)) && !self.has_places()
    }

    fn has_places(&self) -> bool {
        let is_called_so = self.label.iter().any(|word| word.is(&[PLACES]));
        let is_place = |pair: &&[Token]| {
            let (first, second) = (pair[0].word, pair[1].word);
            first.before.contains('(')
                && !first.after.contains(')')
                && second.after.starts_with(')')
        };
        is_called_so || self.run.windows(2).filter(is_place).count() > 1
    }

    /// Without that of `Step 2`.
    fn numbers(&self) -> Vec<String> {
        let is_step = |at: usize| {
            at > 0 && STEP.has(self.body[at - 1].word.text) && !self.body[at].is_set_apart()
        };
        let numbers = (0..self.body.len()).filter(|&at| self.body[at].is_number() && !is_step(at));
        numbers.map(|at| self.body[at].word.text.to_owned()).collect()
    }

    /// Whether a sentence's direction is likely a move, as in `and then up`, but not in `all right`.
    fn speaks_of_moves(&self) -> bool {
        let leads = |it: &Token| it.is_direction() || it.is_number() || it.is(&[LEADS, SEQUELS]);
        self.head.is_empty()
            || self.run.iter().any(|token| {
                token.is_capitals() && token.word.text.len() > 1 && token.is_direction()
            })
            || self.body.windows(2).any(|pair| leads(&pair[0]) && pair[1].is_direction())
    }

    fn doubt(&self, stray: Option<String>) -> Option<Doubt> {
        let word = self.run.iter().find(|it| it.is_whole_word()).unwrap_or(&self.run[0]);
        let in_sentence = AnswerError::MoveInSentence { text: excerpt(word.word.text) };
        let is_list = self.is_opened() && !self.is_single();
        let (cause, is_grave) = match (self.doubtful_word(), stray) {
            _ if self.is_run() && self.is_closed() && !self.is_mixed() => return None,
            _ if self.is_run() => (in_sentence, false),
            (_, Some(text)) if is_list || is_misspelt(&text) => {
                (AnswerError::NotAMove { text }, true)
            }
            (Some(word), _) if is_list && self.run.iter().all(is_filler) => {
                // Under its own label, such a run leaves any other list as it is.
                let is_grave = self.body.iter().any(|token| token.is(&[DOUBTS]));
                (AnswerError::MovesInDoubt { text: excerpt(word.word.text) }, is_grave)
            }
            _ => (in_sentence, self.speaks_of_moves()),
        };
        Some(Doubt { cause, is_grave })
    }

    fn phrase(&self, line: usize) -> Phrase {
        let is_word = |it: &&Token| {
            !it.is_direction() && !it.word.text.starts_with(char::is_numeric) && !it.is(&[LINKS])
        };
        let frame = self.label.iter().chain(self.head).chain(self.tail).filter(is_word);
        let frame = frame.map(|token| token.word.text.to_lowercase()).collect();
        let unknown: Vec<&Token> = self.body.iter().filter(|token| token.is_unknown()).collect();
        let stray = if let [only] = unknown[..] { Some(excerpt(only.word.text)) } else { None };
        let is_own = self.label.iter().any(|word| word.is(&[OWN]))
            && self.label.iter().all(|word| word.is(&[OWN, OPENINGS]));
        let remark = Phrase { line, frame, is_own, ..Phrase::default() };
        let (Some(first), Some(last)) = (self.run.first(), self.run.last()) else {
            return Phrase { stray, ..remark };
        };
        if !first.is_direction() {
            let numbers = if self.is_tiles() { self.numbers() } else { Vec::new() };
            // Several in a row, in a sentence, may be tiles all the same.
            let is_list = self.run.windows(2).any(|pair| pair.iter().all(Token::is_number));
            let doubt = Doubt { cause: AnswerError::UnclearNumbers, is_grave: false };
            let doubt = (is_list && numbers.is_empty() && !self.has_places()).then_some(doubt);
            let figure = first.word.text.parse().ok().filter(|_| self.is_single());
            return Phrase { numbers, stray, doubt, figure, ..remark };
        }
        let has_lead = self.label.iter().chain(self.body).any(|token| token.is(&[LEADS]));
        let needs_company = !self.is_run()
            && self.is_single()
            && self.is_unbroken()
            && (has_lead || self.is_printed() || self.is_cry());
        let sentence = Phrase { doubt: self.doubt(stray), ..remark };
        if !self.is_run() && !needs_company {
            return sentence;
        }
        let directions = self.run.iter().flat_map(|token| &token.directions).copied().collect();
        let spelling = [first, last].map(Spelling::of);
        Phrase { directions, numbers: self.numbers(), spelling, needs_company, ..sentence }
    }
}

impl Spelling {
    fn of(token: &Token) -> Self {
        match token.is_whole_word() {
            _ if token.is_arrow() => Self::Arrow,
            false => Self::Letters,
            true if token.word.text.starts_with(char::is_lowercase) => Self::SmallWord,
            true => Self::Word,
        }
    }
}

impl Phrase {
    /// Whether it is one direction, or one number.
    pub fn is_single(&self) -> bool {
        self.directions.len() == 1 || (self.directions.is_empty() && self.numbers.len() == 1)
    }
}
