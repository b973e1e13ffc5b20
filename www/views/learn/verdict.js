// A marked answer in words.

import { explain } from "../../app/errors.js";
import { join } from "../../app/language.js";
import { goalName } from "../../app/words.js";
import { nearerNote } from "../../ui/searches.js";
import { say } from "./words.js";

/** @import { Rust } from "../../engine/types.js" */

/** @param {Rust.Verdict} verdict */
function hint({ solvesFlipped, solvesBackwards, reachedGoal, nearerGoal }) {
  if (solvesFlipped) return say("gradeFlipped");
  if (solvesBackwards) return say("gradeBackwards");
  if (reachedGoal) return say("gradeReached", { goal: goalName(reachedGoal) });
  return nearerNote({ nearerGoal, nearerLength: null }) ?? "";
}

/** @param {Rust.Mark} mark */
export function verdictWords({ verdict, grade, failure }) {
  if (!verdict || !grade) return explain(failure);
  const { length: n, shortestLength, bestLength: best, lowerBound: least, illegalMove } = verdict;
  if (grade === "unsolvable") return say("gradeUnsolvable");
  if (verdict.solves)
    return say(grade === "shortest" ? "gradeShortest" : grade === "longer" ? "gradeLonger" : "gradeSolves", {
      n,
      least,
      best,
    });
  const fault = illegalMove
    ? say("gradeIllegal", { index: illegalMove.index, cause: explain(failure) })
    : say(verdict.saysUnsolvable ? "gradeSolvable" : n === 0 ? "gradeNoMoves" : "gradeUnsolved", { n });
  const shortest = say(shortestLength === null ? "shortestAtLeast" : "shortestIs", { n: least });
  return join([fault, grade === "flipped" ? "" : shortest, hint(verdict)]);
}
