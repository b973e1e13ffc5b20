//! The names that people give the four directions.

use crate::Direction::{self, Down, Left, Right, Up};

/// Words come before their first letters.
pub const NAMES: [(Direction, [&str; 4]); 4] = [
    (Up, ["UP", "U", "↑", "ขึ้น"]),
    (Down, ["DOWN", "D", "↓", "ลง"]),
    (Left, ["LEFT", "L", "←", "ซ้าย"]),
    (Right, ["RIGHT", "R", "→", "ขวา"]),
];

/// The direction that upper-case `text` begins with, and the rest of it.
pub fn leading_direction(text: &str) -> Option<(Direction, &str)> {
    NAMES.iter().find_map(|(direction, names)| {
        names.iter().find_map(|name| Some((*direction, text.strip_prefix(name)?)))
    })
}
