//! Helpers for wording a message, and for quoting a user's text in one safely.

/// "1 move" or "2 moves".
pub fn plural(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with("sh") { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { ending })
}

/// Whether a terminal would act on a character, or it would turn the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text with no such character left in it.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' => ' ',
        _ if is_unprintable(c) => '\u{fffd}',
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// The start of a user's text, safe to quote in a message.
pub fn excerpt(text: &str) -> String {
    excerpt_within(text, 40)
}

/// The same, with up to this many characters.
pub fn excerpt_within(text: &str, most: usize) -> String {
    let start: String = text.chars().take(most).collect();
    printable(&start) + if start.len() < text.len() { "…" } else { "" }
}
