//! Cuts a formula into numbers, names and signs.

/// The characters of a formula as people paste it, in ASCII, each with its place from 1.
pub fn plain(text: &str) -> impl Iterator<Item = (usize, char)> {
    let ascii = |c: char| match c {
        '×' | '·' | '⋅' | '∗' => [Some('*'), None],
        '÷' => [Some('/'), None],
        '−' | '‐'..='―' => [Some('-'), None],
        '²' => [Some('^'), Some('2')],
        '≤' => [Some('<'), Some('=')],
        '≥' => [Some('>'), Some('=')],
        '≠' => [Some('!'), Some('=')],
        '๐'..='๙' => [char::from_digit(c as u32 - '๐' as u32, 10), None],
        '\u{feff}' | '\u{200b}' => [None, None],
        _ if c.is_whitespace() => [Some(' '), None],
        _ => [Some(c), None],
    };
    (1..)
        .zip(text.trim_end().chars())
        .flat_map(move |(at, c)| ascii(c).into_iter().flatten().map(move |c| (at, c)))
}

pub struct Token {
    /// Where it starts among the plain characters.
    pub index: usize,
    /// In lower case, and empty at the end of the formula.
    pub text: String,
}

const PAIRS: [&str; 5] = ["**", "<=", ">=", "==", "!="];

/// A hyphen is a minus sign, except within one of `names`.
pub fn tokens(characters: &[(usize, char)], names: &[&str]) -> Vec<Token> {
    let all: Vec<char> = characters.iter().map(|(_, c)| c.to_ascii_lowercase()).collect();
    let (mut tokens, mut index) = (Vec::new(), 0);
    while let [first, ..] = all[index..] {
        let rest = &all[index..];
        let run = |belongs: fn(char) -> bool| rest.iter().take_while(|&&c| belongs(c)).count();
        let known = names
            .iter()
            .chain(&PAIRS)
            .filter(|known| known.chars().eq(rest.iter().copied().take(known.len())));
        let length = match first {
            '0'..='9' | '.' => run(|c| c.is_ascii_digit() || c == '.'),
            _ => run(|c| c.is_alphanumeric() || c == '_'),
        };
        let length = known.map(|known| known.len()).fold(length.max(1), usize::max);
        if first != ' ' {
            tokens.push(Token { index, text: rest[..length].iter().collect() });
        }
        index += length;
    }
    tokens.push(Token { index, text: String::new() });
    tokens
}
