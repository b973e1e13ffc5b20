// What the cards of Solve, Compare and the review share.

import { say } from "../../../app/language.js";
import { goalName } from "../../../app/words.js";
import { activityLine } from "../../../ui/activity.js";
import { iconButton } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { createView } from "../../../ui/patch.js";
import { details, dock, resultCard } from "../results.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Ending } from "../../../engine/protocol.js"
 * @import { Rust } from "../../../engine/types.js"
 * @import { Child } from "../../../ui/dom.js"
 * @import { Result, Results } from "../results.js"
 */

/**
 * The board and the goal that a result is about.
 * @param {Rust.View} view
 */
export function about({ boardToSolve, position: { goal, goalBoard } }) {
  const captioned = (/** @type {string} */ board, /** @type {Child} */ caption) =>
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
 * @param {Words} title
 * @param {Results} results
 */
export function header(title, results) {
  const down = iconButton("down", say("toDetails"), () => {
    // The board may go out of sight.
    results.hold();
    document.querySelector("#results .details")?.scrollIntoView({ block: "nearest" });
  });
  down.classList.add("to-details");
  const close = iconButton("close", say("close"), () => results.close());
  return element("header", {}, element("h2", { "aria-live": "polite" }, title), down, close);
}

/**
 * Runs a job in a card, which shows its progress and then what it came to.
 * @template {keyof Rust.Jobs} Kind
 * @param {Results} results
 * @param {import("../../../engine/client.js").Job<Kind>} job
 * @param {object} card
 * @param {string} card.id
 * @param {Words} card.title
 * @param {Result["isStillValid"]} card.isStillValid
 * @param {(progress: Rust.Jobs[Kind]["progress"]) => Words} card.progressInWords
 * @param {(ending: Ending<Rust.Jobs[Kind]["output"]>) => Words} card.summary
 * @param {(ending: Ending<Rust.Jobs[Kind]["output"]> | null) => Child[]} card.figures
 */
export async function runInCard(results, job, { id, title, isStillValid, progressInWords, summary, figures }) {
  const root = resultCard(id);
  /** @type {{ activity: Words, ending: Ending<Rust.Jobs[Kind]["output"]> | null }} */
  const starting = { activity: say("searching"), ending: null };
  const card = createView(root, starting, ({ activity, ending }) => [
    dock(
      header(title, results),
      !ending && activityLine(activity, () => job.stop()),
      element("p", { role: "status" }, ending && summary(ending)),
    ),
    details(...figures(ending)),
  ]);
  card.update();
  results.show({ root, isStillValid, close: () => job.close() });
  card.update({ ending: await job.run((progress) => card.update({ activity: progressInWords(progress) })) });
  job.close();
}
