//! A verdict in English, for the terminal and for a sheet of marks.

use board::Cost;
use board::message::plural;
use solver::nearer_note;

use crate::check::{IllegalMove, Verdict};
use crate::remarks::Remark;

impl Verdict {
    /// The verdict in English, with any hint and the goal.
    pub fn sentence(&self) -> String {
        let hint = match self.hint() {
            Some(Remark::Flipped) if self.tile_moves => {
                Some("These work as the blank's directions: leave out --tile-moves.".to_owned())
            }
            Some(Remark::Flipped) => Some(
                "These work as the tiles' directions, not the blank's: --tile-moves accepts them."
                    .to_owned(),
            ),
            Some(Remark::Backwards) => {
                Some("These work backwards: they are listed from the goal to the start.".to_owned())
            }
            Some(Remark::ReachedGoal { goal: reached }) => {
                Some(format!("These reach the {reached} goal."))
            }
            Some(Remark::NearerGoal { goal }) => nearer_note(Some(goal), None),
            _ => None,
        };
        let hint = hint.map(|hint| format!(" {hint}")).unwrap_or_default();
        let counts: String = self.findings.iter().map(|it| format!(" {}", it.message)).collect();
        format!("{}{hint}{counts} Goal: {}.", self.outcome(), self.goal)
    }

    fn outcome(&self) -> String {
        let (length, least) = (plural(self.length, "move"), self.lower_bound.unwrap_or_default());
        let is_proven = matches!(self.bound(), Remark::BestIs { .. });
        let (best, takes, result) = match self.counted {
            Cost::Moves => ("shortest", "takes", format!("Solves it in {length}")),
            Cost::Pushes => {
                ("fewest", "is", format!("Solves it in {}", plural(self.cost as usize, "push")))
            }
            _ => ("cheapest", "costs", format!("Solves it in {length} at a cost of {}", self.cost)),
        };
        let amount = match self.counted {
            Cost::Pushes => plural(least as usize, "push"),
            _ => least.to_string(),
        };
        let shortest =
            format!("the {best} {takes} {}{amount}", if is_proven { "" } else { "at least " });
        let remarks = self.remarks();
        let fault = match (remarks[0], &self.illegal_move) {
            (_, Some(IllegalMove { index, message, .. })) => {
                format!("move {index} is illegal ({message})")
            }
            (Remark::HasSolution, _) => "it does have a solution".to_owned(),
            (Remark::NoMoves, _) => "there are no moves".to_owned(),
            _ => format!("after {length} the board is {}", self.final_board),
        };
        match remarks[..] {
            [Remark::RightlyUnsolvable] => "Right: this board has no solution.".to_owned(),
            [Remark::Best { .. }] => format!("{result}, the {best} possible."),
            [Remark::Worse { best: Some(ours), .. }] if !is_proven => {
                let verb = if ours == 1 || self.counted == Cost::Tile { "is" } else { "are" };
                format!("{result}, but {ours} {verb} enough; {shortest}.")
            }
            [Remark::Worse { .. }] => {
                format!("{result}, {} more than needed: {shortest}.", self.cost - least)
            }
            [Remark::Unproven { .. }] => format!("{result}; {shortest}."),
            _ if remarks.contains(&self.bound()) => {
                format!("Doesn't solve it: {fault}; {shortest}.")
            }
            _ => format!("Doesn't solve it: {fault}."),
        }
    }
}
