//! The old text of Real puzzle. It held up to three puzzles: one being entered, and two with steps.

use board::plain::from_letters;
use board::{Board, Result};
use real::Real;
use saved::{number, plain};
use serde_json::{Value, json};

use super::{Entries, fields, open};
use crate::kind::{entry_of, id_from};

/// The second line is `width|height|goal|numbers|JSON`, and each later one
/// `start|goal|following, aside or earlier|moves made|moves|JSON`.
pub fn read(text: &str) -> Result<Entries> {
    open(text, "real", &[2], |_, mut lines| {
        let mut draft = Some(read_draft(lines.next()?)?);
        let (mut puzzles, mut open) = (Vec::new(), None);
        for line in lines {
            let (steps, role) = read_steps(line)?;
            let own = draft.take_if(|draft| role != "earlier" && is_puzzle_of(draft, &steps));
            let (id, is_own) =
                (id_from(&format!("{}|{}", steps["start"], steps["moves"])), own.is_some());
            let mut puzzle = own.or_else(|| draft_for(&steps))?;
            (puzzle["steps"], puzzle["isFollowing"]) =
                (steps, json!(role == "following" || !is_own));
            open = open.or((role == "following" || is_own).then_some(id));
            puzzles.push((id, puzzle));
        }
        if let Some(draft) = draft {
            let real = Real::read(&draft).ok()?;
            let id = id_from(&format!("entry {:?}", real.pictures().first()));
            open = open.or(Some(id));
            puzzles.extend(real.has_work().then_some((id, draft)));
        }
        let entry = |(id, mut puzzle): (_, Value)| {
            puzzle["id"] = json!(id);
            (format!("puzzle/{id}"), entry_of(puzzle))
        };
        let open = ("open-puzzle".to_owned(), json!({ "version": 1, "id": open }));
        Some(puzzles.into_iter().map(entry).chain([open]).collect())
    })
}

fn with_json(line: &str) -> Option<(Vec<&str>, Value)> {
    let (line, json) = line.rsplit_once('|')?;
    // It called the blank the gap, both as a field and as a screen.
    let json = json.replace(r#""gap""#, r#""blank""#);
    Some((fields(line), serde_json::from_str(&json).ok()?))
}

fn read_draft(line: &str) -> Option<Value> {
    let (parts, mut draft) = with_json(line).filter(|(_, json)| json.is_object())?;
    let [width, height, goal, taps] = parts[..] else { return None };
    let tile = |word| if word == "?" { Some(None) } else { number::<u8>(word).map(Some) };
    draft["tiles"] = json!(taps.split_terminator(' ').map(tile).collect::<Option<Vec<_>>>()?);
    (draft["width"], draft["height"]) = (json!(number::<u8>(width)?), json!(number::<u8>(height)?));
    (draft["version"], draft["goal"]) = (json!(1), json!(goal));
    Some(draft)
}

fn read_steps(line: &str) -> Option<(Value, &str)> {
    let (parts, look) = with_json(line)?;
    let [start, goal, role @ ("following" | "aside" | "earlier"), made, moves] = parts[..] else {
        return None;
    };
    let made: usize = number(made)?;
    Some((
        json!({ "start": start, "goal": goal, "moves": moves, "made": made, "look": look }),
        role,
    ))
}

/// The board where the steps start, and the one that they have come to.
fn boards_of(steps: &Value) -> Option<[Board; 2]> {
    let start: Board = plain(steps["start"].as_str()?)?;
    let moves = from_letters(steps["moves"].as_str()?)?;
    Some([start, start.after(moves.get(..steps["made"].as_u64()? as usize)?).ok()?])
}

fn is_puzzle_of(draft: &Value, steps: &Value) -> bool {
    let [ours, theirs] = [draft, steps].map(|it| &it["look"]["pieces"]["puzzle"]["picture"]);
    let is_entered = |board: &Board| draft["tiles"] == json!(board.tiles());
    let has_board = boards_of(steps).is_some_and(|boards| boards.iter().any(is_entered));
    ours == theirs && (!ours.is_null() || has_board && draft["screen"]["name"] == "entry")
}

fn draft_for(steps: &Value) -> Option<Value> {
    let [start, _] = boards_of(steps)?;
    let screen = if steps["look"].is_object() { "standing" } else { "entry" };
    Some(json!({
        "version": 1,
        "width": start.size().width(),
        "height": start.size().height(),
        "goal": steps["goal"],
        "tiles": start.tiles(),
        "screen": { "name": screen },
        "look": steps["look"],
        "doubtful": [],
    }))
}
