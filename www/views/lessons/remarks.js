// What a lesson says under its board. Every tile that it names is taken from that board.

import { join, say } from "../../app/language.js";
import { layout } from "../../engine/game.js";
import { coachSays } from "../../ui/coach/speech.js";
import { namedTiles } from "./steps.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @import { Said } from "../../ui/coach/speech.js"
 */

/**
 * @param {Rust.LessonView} view
 * @param {Rust.PairCount} count
 * @returns {Said}
 */
function ofParity({ isExample, isDone, passed, needed }, { wasVertical, isRight, isSolvable, pairs }) {
  const [second, first] = pairs[0] ?? [];
  const lastMove = say(wasVertical === null ? "swappedPair" : wasVertical ? "upOrDown" : "across", { first, second });
  if (isExample && !isDone) return { aim: say("explore"), line: lastMove };
  if (isExample) return { aim: say("staysOdd"), line: wasVertical ? lastMove : join([lastMove, say("byTwos")]) };
  if (!isDone) return { aim: say("question"), line: say("countThem") };
  const aim = join([say(isRight ? "right" : "wrong"), say(isSolvable ? "canBe" : "cannotBe")]);
  return { aim, line: say(!isRight ? "countThem" : passed < needed ? "oneMore" : "half") };
}

/**
 * @param {Rust.LessonView} view
 * @param {Rust.Coaching} coaching
 * @returns {Said}
 */
function ofCoach(view, coaching) {
  const { lesson, board, canUndo, isExample, unasked } = view;
  const said = coachSays(coaching);
  if (coaching.detail !== "how" || unasked !== "how" || lesson === "slide" || lesson === "walk") return said;
  // Once walking a tile is known, the arrows say how, and the words are free to say why.
  if (canUndo || isExample || coaching.advice.aim.pattern !== "trap")
    return { ...said, line: coachSays({ ...coaching, detail: "aim" }).line };
  const { first, second } = namedTiles(view);
  return {
    ...said,
    line: say(layout(board).tiles[first - 1] === first ? "trapUnder" : "trapSwapped", { first, second }),
  };
}

/**
 * @param {import("./state.js").State} state
 * @returns {Said}
 */
export function remarks({ view, screen }) {
  const { coaching, count, isExample, passed, needed, lesson, next } = view;
  if (screen === "idea") return { aim: say(`${lesson}Gist`), line: say(`${lesson}Idea`, namedTiles(view)) };
  if (coaching) return ofCoach(view, coaching);
  if (count) return ofParity(view, count);
  if (isExample) return { aim: say("watched"), line: say("yourTurn") };
  if (passed < needed) return { aim: say("boardDone"), line: say("oneMore") };
  const line = next ? say("upNext", { lesson: say(`${next}Name`) }) : say("noneLeft");
  return { aim: say(lesson === "whole" ? "wholeDone" : "lessonDone"), line };
}
