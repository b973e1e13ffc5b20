// A marked answer in words. Rust chooses the remarks.

import { explain } from "../../app/errors.js";
import { join, say } from "../../app/language.js";
import { goalName } from "../../app/words.js";
import { nearerNote } from "../../ui/searches.js";

/** @import { Rust } from "../../engine/types.js" */

/**
 * @param {Rust.Remark} remark
 * @param {Rust.Failure | null} failure Why an illegal move is illegal.
 * @param {boolean} isByTile Whether a move costs its tile's number.
 */
function remarkWords(remark, failure, isByTile) {
  switch (remark.kind) {
    case "rightlyUnsolvable":
      return say("gradeUnsolvable");
    case "best":
      return say(isByTile ? "gradeCheapest" : "gradeShortest", { n: remark.cost });
    case "worse":
      return say(isByTile ? "gradeDearer" : "gradeLonger", { ...remark, n: remark.cost });
    case "unproven":
      return say(isByTile ? "gradeCosts" : "gradeSolves", { ...remark, n: remark.cost });
    case "illegal":
      return say("gradeIllegal", { index: remark.index, cause: explain(failure) });
    case "hasSolution":
      return say("gradeSolvable");
    case "noMoves":
      return say("gradeNoMoves");
    case "endsElsewhere":
      return say("gradeUnsolved", { n: remark.length });
    case "bestIs":
      return say(isByTile ? "cheapestIs" : "shortestIs", { n: remark.least });
    case "bestIsAtLeast":
      return say(isByTile ? "cheapestAtLeast" : "shortestAtLeast", { n: remark.least });
    case "flipped":
      return say("gradeFlipped");
    case "backwards":
      return say("gradeBackwards");
    case "reachedGoal":
      return say("gradeReached", { goal: goalName(remark.goal) });
    case "nearerGoal":
      return nearerNote({ nearerGoal: remark.goal, nearerLength: null }) ?? "";
  }
}

/**
 * @param {Rust.Mark} mark
 * @param {Rust.Cost} cost
 */
export const verdictWords = ({ remarks, failure }, cost) =>
  remarks.length > 0 ? join(remarks.map((remark) => remarkWords(remark, failure, cost === "tile"))) : explain(failure);
