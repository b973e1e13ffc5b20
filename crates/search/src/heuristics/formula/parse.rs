//! Reads a formula's tokens into a tree, by recursive descent, and points at the first mistake.

use board::message::excerpt;
use board::{Error, Result};

use super::tokens::{Token, tokens};
use crate::heuristics::formula::error::FormulaError;

/// How deep brackets, signs and powers may go.
const MAX_NESTING: usize = 20;

type Unary = fn(f64) -> f64;
type Binary = fn(f64, f64) -> f64;

/// Those that bind least come first. A comparison gives 1 or 0.
const OPERATORS: [&[(&str, Binary)]; 3] = [
    &[
        ("<", |a, b| (a < b).into()),
        ("<=", |a, b| (a <= b).into()),
        (">", |a, b| (a > b).into()),
        (">=", |a, b| (a >= b).into()),
        ("==", |a, b| (a == b).into()),
        ("!=", |a, b| (a != b).into()),
    ],
    &[("+", |a, b| a + b), ("-", |a, b| a - b)],
    &[("*", |a, b| a * b), ("/", |a, b| a / b), ("%", f64::rem_euclid)],
];
const OF_ONE: [(&str, Unary); 5] = [
    ("sqrt", f64::sqrt),
    ("abs", f64::abs),
    ("floor", f64::floor),
    ("ceil", f64::ceil),
    ("round", f64::round),
];
const OF_MANY: [(&str, Binary); 2] = [("max", f64::max), ("min", f64::min)];
/// The inputs within a sum.
const OF_A_TILE: [&str; 3] = ["dx", "dy", "tile"];
/// Which of them is the tile's number.
pub const NUMBER: usize = 2;

pub enum Expression {
    Number(f64),
    /// Within a sum, one of [`OF_A_TILE`]. Elsewhere, one of the tree's parts.
    Input(usize),
    Unary(Unary, Box<Self>),
    /// An operand, and each operation that follows it. As a list, a long one makes the tree no deeper.
    Chain(Box<Self>, Vec<(Binary, Self)>),
}

impl Expression {
    fn then(self, apply: Binary, right: Self) -> Self {
        let (first, mut rest) = match self {
            Self::Chain(first, rest) => (first, rest),
            first => (Box::new(first), Vec::new()),
        };
        rest.push((apply, right));
        Self::Chain(first, rest)
    }
}

/// What depends on the board.
pub enum Part {
    /// A heuristic, by its index among the names.
    Named(usize),
    Sum(Expression),
}

pub struct Tree {
    pub whole: Expression,
    /// Each with its text, and none twice.
    pub parts: Vec<(String, Part)>,
}

pub fn parse(characters: &[(usize, char)], names: &[&str]) -> Result<Tree> {
    let tokens = tokens(characters, names);
    let mut parser = Parser {
        characters,
        names,
        tokens,
        next: 0,
        nesting: 0,
        is_in_sum: false,
        parts: Vec::new(),
    };
    // As a textbook has it, it may begin with `h =` or `h(n) =`.
    let opening: Vec<&str> = parser.tokens.iter().take(5).map(|token| &*token.text).collect();
    parser.next = match opening[..] {
        ["h", "=", ..] => 2,
        ["h", "(", name, ")", "="] if name.is_ascii() => 5,
        _ => 0,
    };
    let whole = parser.operations(0)?;
    match parser.peek() {
        "" => Ok(Tree { whole, parts: parser.parts }),
        _ => Err(parser.leftover()),
    }
}

struct Parser<'a> {
    characters: &'a [(usize, char)],
    names: &'a [&'a str],
    tokens: Vec<Token>,
    next: usize,
    nesting: usize,
    is_in_sum: bool,
    parts: Vec<(String, Part)>,
}

fn find<T: Copy>(table: &[(&str, T)], text: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == text).map(|&(_, found)| found)
}

impl Parser<'_> {
    /// Operands, joined by the operators of this level.
    fn operations(&mut self, level: usize) -> Result<Expression> {
        let Some(operators) = OPERATORS.get(level) else { return self.power() };
        let mut left = self.operations(level + 1)?;
        while let Some(apply) = find(operators, self.peek()) {
            self.next += 1;
            left = left.then(apply, self.operations(level + 1)?);
            // To a reader, `0 < dx < 2` is not `(0 < dx) < 2`.
            if level == 0 {
                break;
            }
        }
        Ok(left)
    }

    /// As in mathematics, `-2^2` is −4 and `2^3^2` is 2⁹.
    fn power(&mut self) -> Result<Expression> {
        if self.nesting > MAX_NESTING {
            return Err(self.mistake(self.next, FormulaError::DeepFormula { limit: MAX_NESTING }));
        }
        self.nesting += 1;
        let mut power = match self.take("-") {
            true => Expression::Unary(|a| -a, Box::new(self.power()?)),
            false => self.operand()?,
        };
        if self.take("^") || self.take("**") {
            power = power.then(f64::powf, self.power()?);
        }
        self.nesting -= 1;
        Ok(power)
    }

    fn operand(&mut self) -> Result<Expression> {
        let (first, word) = (self.next, self.peek().to_owned());
        if word == "(" {
            return self.bracketed(first, |parser| parser.operations(0));
        }
        let text = excerpt(&word);
        if !word.starts_with(|c: char| c.is_alphanumeric() || "._".contains(c)) {
            let is_cut_short = word.is_empty();
            let cause = if is_cut_short {
                FormulaError::ShortFormula
            } else {
                FormulaError::OutOfPlace { text }
            };
            return Err(self.mistake(first, cause));
        }
        self.next += 1;
        let variable = OF_A_TILE.iter().position(|name| *name == word);
        let named = self.names.iter().position(|name| *name == word.replace('_', "-"));
        let cause = match (variable, named) {
            (Some(index), _) if self.is_in_sum => return Ok(Expression::Input(index)),
            (Some(_), _) => FormulaError::OnlyInSum { text },
            _ if self.is_in_sum && (named.is_some() || word == "sum") => {
                FormulaError::NotInSum { text }
            }
            (_, Some(index)) => return Ok(self.part(first, Part::Named(index))),
            _ => return self.number_or_call(first, &word),
        };
        Err(self.mistake(first, cause))
    }

    fn number_or_call(&mut self, first: usize, word: &str) -> Result<Expression> {
        if let Some(number) = word.parse().ok().filter(|_| !word.starts_with(char::is_alphabetic)) {
            Ok(Expression::Number(number))
        } else if word == "sum" {
            self.is_in_sum = true;
            let body = self.bracketed(first, |parser| parser.operations(0))?;
            self.is_in_sum = false;
            Ok(self.part(first, Part::Sum(body)))
        } else if let Some(apply) = find(&OF_ONE, word) {
            let operand = self.bracketed(first, |parser| parser.operations(0))?;
            Ok(Expression::Unary(apply, Box::new(operand)))
        } else if let Some(apply) = find(&OF_MANY, word) {
            self.bracketed(first, |parser| parser.two_or_more(first, apply))
        } else {
            Err(self.mistake(
                first,
                FormulaError::UnknownName { text: excerpt(word), choices: self.choices() },
            ))
        }
    }

    /// One value alone is refused: `max(dx)` looks as if it ran over the tiles.
    fn two_or_more(&mut self, first: usize, apply: Binary) -> Result<Expression> {
        let mut left = self.operations(0)?;
        if self.peek() == ")" {
            return Err(self
                .mistake(first, FormulaError::NeedsTwo { text: self.tokens[first].text.clone() }));
        }
        while self.take(",") {
            left = left.then(apply, self.operations(0)?);
        }
        Ok(left)
    }

    /// What is in the brackets that come next, which belong to the token `owner`.
    fn bracketed(
        &mut self,
        owner: usize,
        inside: impl FnOnce(&mut Self) -> Result<Expression>,
    ) -> Result<Expression> {
        let opening = self.next;
        if !self.take("(") {
            return Err(self.mistake(
                owner,
                FormulaError::NeedsBrackets { text: self.tokens[owner].text.clone() },
            ));
        }
        let expression = inside(self)?;
        if self.peek().is_empty() {
            return Err(self.mistake(opening, FormulaError::Unclosed));
        }
        if self.take(")") { Ok(expression) } else { Err(self.leftover()) }
    }

    /// The input for a part that began at the token `first`, and has just ended.
    fn part(&mut self, first: usize, part: Part) -> Expression {
        let written = &self.characters[self.tokens[first].index..self.tokens[self.next].index];
        let text = written.iter().map(|(_, c)| c).collect::<String>().trim().to_owned();
        let known = self.parts.iter().position(|(known, _)| *known == text);
        Expression::Input(known.unwrap_or_else(|| {
            self.parts.push((text, part));
            self.parts.len() - 1
        }))
    }

    /// The names that could stand here.
    fn choices(&self) -> String {
        let mut names: Vec<_> = match self.is_in_sum {
            true => OF_A_TILE.into(),
            false => [self.names, &["sum"]].concat(),
        };
        names.extend(OF_ONE.map(|(name, _)| name).into_iter().chain(OF_MANY.map(|(name, _)| name)));
        names.join(", ")
    }

    fn peek(&self) -> &str {
        &self.tokens[self.next].text
    }

    fn take(&mut self, text: &str) -> bool {
        let is_next = self.peek() == text;
        self.next += usize::from(is_next);
        is_next
    }

    /// The next token follows a whole expression, and can't go on with it.
    fn leftover(&self) -> Error {
        let text = excerpt(self.peek());
        let (choices, word) = (self.choices(), text.replace('_', "-"));
        let is_operand = text.starts_with(|c: char| c.is_ascii_digit() || c == '(')
            || choices.split(", ").any(|name| name == word);
        let cause = match text.starts_with(char::is_alphabetic) {
            _ if is_operand => FormulaError::NoOperator { text },
            true => FormulaError::UnknownName { text, choices },
            false => FormulaError::OutOfPlace { text },
        };
        self.mistake(self.next, cause)
    }

    fn mistake(&self, token: usize, cause: FormulaError) -> Error {
        let past_the_end = self.characters.last().map_or(1, |(at, _)| at + 1);
        let at = self.characters.get(self.tokens[token].index).map_or(past_the_end, |&(at, _)| at);
        FormulaError::BadFormula { at, cause: Box::new(cause) }.into()
    }
}
