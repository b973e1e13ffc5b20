// What the cards of Solve, Compare and the review share.

import { say } from "../../../app/language.js";
import { goalName } from "../../../app/words.js";
import { activity } from "../../../ui/activity.js";
import { iconButton } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { resultCard } from "../results.js";

/** @import { Words } from "../../../app/language.js" */

/**
 * The board and the goal that a result is about.
 * @param {import("../../../engine/types.js").Rust.View} view
 */
export function about({ boardToSolve, position: { goal, goalBoard } }) {
  const captioned = (/** @type {string} */ board, /** @type {import("../../../ui/dom.js").Child} */ caption) =>
    element("figure", {}, miniBoard(board), element("figcaption", { class: "quiet" }, caption));
  return element(
    "div",
    { class: "about" },
    captioned(boardToSolve, say("board")),
    element("span", { "aria-hidden": "true" }, "→"),
    captioned(goalBoard, goalName(goal)),
  );
}

/**
 * A dock's first line. On a phone the details are below the buttons, so it has a way down to them.
 * @param {HTMLElement} title
 * @param {HTMLElement} details
 * @param {import("../results.js").Results} results
 */
export function header(title, details, results) {
  const down = iconButton("down", say("toDetails"), () => {
    // The board may go out of sight.
    results.hold();
    details.scrollIntoView({ block: "nearest" });
  });
  down.classList.add("to-details");
  return element(
    "header",
    {},
    title,
    down,
    iconButton("close", say("close"), () => results.close()),
  );
}

/**
 * Shows a card with a job under way, until the job ends.
 * @template {keyof import("../../../engine/types.js").Rust.Jobs} Kind
 * @param {import("../results.js").Results} results
 * @param {import("../../../engine/client.js").Job<Kind>} job
 * @param {{ id: string, title: Words, isStillValid: import("../results.js").Result["isStillValid"] }} card
 */
export function jobCard(results, job, { id, title, isStillValid }) {
  const working = activity(() => job.stop());
  const { root, dock, details } = resultCard(id);
  const status = element("p", { role: "status" });
  dock.append(header(element("h2", {}, title), details, results), working.root, status);
  results.show({ root, isStillValid, close: () => job.close() });
  /** @type {typeof job.run} */
  const run = async (onprogress) => {
    const ending = await job.run(onprogress);
    job.close();
    working.root.remove();
    return ending;
  };
  return { working, details, status, run };
}
