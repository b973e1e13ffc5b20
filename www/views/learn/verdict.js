// A marked answer in words.

import { explain } from "../../app/errors.js";
import { join } from "../../app/language.js";
import { say } from "./words.js";

/** @import { Rust } from "../../engine/types.js" */

/** @param {Rust.Mark} mark */
export function verdictWords({ verdict, grade, failure }) {
  if (!verdict || !grade) return explain(failure);
  const { length: n, shortestLength, bestLength: best, lowerBound: least, illegalMove } = verdict;
  if (verdict.solves)
    return say(grade === "shortest" ? "gradeShortest" : grade === "longer" ? "gradeLonger" : "gradeSolves", {
      n,
      least,
      best,
    });
  const fault = illegalMove
    ? say("gradeIllegal", { index: illegalMove.index, cause: explain(failure) })
    : say("gradeUnsolved", { n });
  return join([
    fault,
    grade === "flipped"
      ? say("gradeFlipped")
      : say(shortestLength === null ? "shortestAtLeast" : "shortestIs", { n: least }),
  ]);
}
