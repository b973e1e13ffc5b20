// A marked answer in words. Rust chooses the remarks.

import { explain } from "../../app/errors.js";
import { join, say } from "../../app/language.js";
import { goalName } from "../../app/words.js";
import { nearerNote } from "../../ui/searches.js";

/** @import { Rust } from "../../engine/types.js" */

/** The words that depend on what is counted. */
const KEYS = /** @type {const} */ ({
  moves: ["gradeShortest", "gradeLonger", "gradeSolves", "shortestIs", "shortestAtLeast"],
  tile: ["gradeCheapest", "gradeDearer", "gradeCosts", "cheapestIs", "cheapestAtLeast"],
  pushes: ["gradeFewestPushes", "gradeMorePushes", "gradePushes", "fewestPushesIs", "fewestPushesAtLeast"],
});

/**
 * @param {Rust.Remark} remark
 * @param {Rust.Failure | null} failure Why an illegal move is illegal.
 * @param {Rust.Cost} cost
 */
function remarkWords(remark, failure, cost) {
  const [best, worse, unproven, bestIs, bestIsAtLeast] = KEYS[cost];
  switch (remark.kind) {
    case "rightlyUnsolvable":
      return say("gradeUnsolvable");
    case "best":
      return say(best, { n: remark.cost });
    case "worse":
      return say(worse, { ...remark, n: remark.cost });
    case "unproven":
      return say(unproven, { ...remark, n: remark.cost });
    case "illegal":
      return say("gradeIllegal", { index: remark.index, cause: explain(failure) });
    case "hasSolution":
      return say("gradeSolvable");
    case "noMoves":
      return say("gradeNoMoves");
    case "endsElsewhere":
      return say("gradeUnsolved", { n: remark.length });
    case "bestIs":
      return say(bestIs, { n: remark.least });
    case "bestIsAtLeast":
      return say(bestIsAtLeast, { n: remark.least });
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
  remarks.length > 0 ? join(remarks.map((remark) => remarkWords(remark, failure, cost))) : explain(failure);
