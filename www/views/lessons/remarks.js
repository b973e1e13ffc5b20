// What a lesson says where the coach has nothing to: that a board is done, and the count of pairs.

import { join, say } from "../../app/language.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Rust } from "../../engine/types.js"
 * @typedef {[heading: Words, line: Words | string]} Remarks
 */

/**
 * @param {Rust.LessonView} view
 * @param {Rust.PairCount} count
 * @returns {Remarks}
 */
function ofParity({ isExample, isDone, passed, needed }, { wasVertical, isRight, isSolvable }) {
  const lastMove = say(wasVertical === null ? "swappedPair" : wasVertical ? "upOrDown" : "across");
  if (isExample && !isDone) return [say("explore"), lastMove];
  if (isExample) return [say("staysOdd"), wasVertical ? lastMove : join([lastMove, say("byTwos")])];
  if (!isDone) return [say("question"), say("countThem")];
  const verdict = join([say(isRight ? "right" : "wrong"), say(isSolvable ? "canBe" : "cannotBe")]);
  return [verdict, passed >= needed ? say("half") : ""];
}

/**
 * @param {Rust.LessonView} view
 * @returns {Remarks}
 */
export function remarks(view) {
  const { count, isExample, passed, needed, lesson, next } = view;
  if (count) return ofParity(view, count);
  if (isExample) return [say("watched"), say("yourTurn")];
  if (passed < needed) return [say("boardDone"), say("oneMore")];
  if (lesson === "whole") return [say("wholeDone"), say("hintHelps")];
  return [say("lessonDone"), next ? say("upNext", { lesson: say(`${next}Name`) }) : ""];
}
