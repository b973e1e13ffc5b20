//! The claim that a board has no solution.

use board::reading::words::Vocabulary;

const NO_SOLUTION: &str = "no solution,nosolution,unsolvable,unsolveable,insolvable,insoluble,\
    not solvable,t solvable,solvable false,solvable no,impossible,not possible,no path,\
    cannot be solved,not be solved,t be solved,ไม่มีคำตอบ,แก้ไม่ได้,ไม่มีทางแก้";
/// With one of these, such a line doesn't say that the board has no solution.
const HEDGES: Vocabulary = Vocabulary::new(
    "not t false if whether or maybe me homework assignment submitted given timeout timed within limit depth",
);

/// Whether a line says so. `is_alone` is whether it is the whole answer.
pub fn says_no_solution(line: &str, is_alone: bool) -> bool {
    let lower = line.to_lowercase();
    let words =
        lower.split(|c: char| c.is_ascii() && !c.is_alphabetic()).filter(|it| !it.is_empty());
    let words = format!(" {} ", words.collect::<Vec<_>>().join(" "));
    let says = |phrase: &str| {
        let phrase = if phrase.is_ascii() { format!(" {phrase} ") } else { phrase.to_owned() };
        words.contains(&phrase)
            && !HEDGES.is_in(&words.replace("the given", "").replace(&phrase, " "))
    };
    (is_alone && Vocabulary::new("-1 none null failure").has(lower.trim()))
        || (!line.contains('?')
            && !line.ends_with(": 0")
            && words.len() > 7
            && NO_SOLUTION.split(',').any(says))
}
