// Hint: marks the next tile of a shortest solution, or on a large board, of the best one found.

import { stepsOf } from "../engine.js";
import { explain, say } from "../i18n.js";
import { Job } from "../solver/client.js";
import { isProvable, secondsFor, whyNone } from "../solver/searches.js";
import { activity } from "../ui/activity.js";
import { element } from "../ui/dom.js";
import { boardView } from "./board.js";
import { notify, warn } from "./notice.js";
import { closeResult, showResult } from "./result.js";
import { currentRoute, follow } from "./route.js";
import { isSamePosition, view } from "./session.js";

/**
 * Makes sure that the game has a route from here. An old one is kept while the player stays on
 * it, so hints in a row always reach the goal.
 * @param {HTMLElement} [place] Where to show progress, if not beside the board.
 * @returns {Promise<boolean>} Whether it has one.
 */
export async function findRoute(place) {
  if (currentRoute()?.isForHints) return true;
  const { board, goal } = view.position;
  const job = new Job("search", board, { goal });
  const working = activity(() => job.stop());
  const card = element("section", { class: "card", hidden: true }, working.root);
  showResult({ card, survives: isSamePosition, close: () => job.close() });
  place?.append(working.root);
  try {
    const { report } = await job.run({
      seconds: isProvable(board) ? secondsFor(board) : 1,
      onprogress(report) {
        card.hidden = place !== undefined;
        working.onprogress(report);
      },
    });
    if (report?.solution) follow(report.solution, true);
    else warn(whyNone(report));
  } catch (error) {
    warn(explain(error));
  }
  closeResult();
  return currentRoute() !== null;
}

export async function hint() {
  if (view.isSolved) return notify(say("alreadySolved"));
  if (!currentRoute()?.isForHints) notify(say("searching"));
  if (!(await findRoute())) return;
  const { moves, optimal } = /** @type {NonNullable<ReturnType<typeof currentRoute>>} */ (currentRoute()).solution;
  const position = view.routePosition ?? 0;
  const [{ tile, tileDirection }] = stepsOf(view.position.board, moves[position]);
  boardView.mark(tile);
  notify(
    say(optimal ? "hintShortest" : "hintAny", { tile, way: say(`way${tileDirection}`), n: moves.length - position }),
  );
}
