// Asks what the two boards of a text are, where the text doesn't say.

import { isRefusal } from "../app/errors.js";
import { say } from "../app/language.js";
import { button, row } from "./controls.js";
import { element } from "./dom.js";

/**
 * Nothing, unless that is why a text was refused.
 * @param {unknown} error
 * @param {(text: string) => void} rewrite Gets a text that does say.
 */
export function twoBoardsQuestion(error, rewrite) {
  if (!isRefusal(error) || error.internal.reason !== "MayBeGoal") return null;
  const [first, second] = error.internal.boards;
  return element(
    "div",
    { class: "stack two-boards" },
    element("p", {}, say("twoBoards")),
    row(
      button(say("startAndGoal"), () => rewrite(`Start: ${first}\nGoal: ${second}`)),
      button(say("firstPuzzle"), () => rewrite(first)),
      button(say("secondPuzzle"), () => rewrite(second)),
    ),
  );
}
