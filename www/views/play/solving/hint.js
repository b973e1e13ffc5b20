// Hint: marks the next tile of a shortest solution, or on a large board, of the best one found.

import { say } from "../../../app/language.js";
import { activityLine, progressInWords } from "../../../ui/activity.js";
import { hintInWords } from "../../../ui/game-words.js";
import { patch } from "../../../ui/patch.js";
import { solutionOf, whyNone } from "../../../ui/searches.js";
import { dock, resultCard } from "../results.js";
import { isSamePosition } from "../session.js";

/**
 * @import { Results } from "../results.js"
 * @import { Session } from "../session.js"
 */

/**
 * Gives the game a route from here. Only a search that takes a while shows itself.
 * @param {Session} session
 * @param {Results} results
 */
async function findRoute(session, results) {
  const { board, goal } = session.view.position;
  const job = session.app.client.start({ kind: "search", board, goal, timeBudget: "hint" });
  const root = resultCard("hinting");
  results.show({ root, isStillValid: isSamePosition, close: () => job.close() });
  session.notify(say("searching"));
  const ending = await job.run((progress) => {
    session.notify("");
    patch(root, dock(activityLine(progressInWords(progress), () => job.stop())));
  });
  results.close();
  const solution = solutionOf(ending.output);
  if (solution) session.act((state) => state.follow(solution.moves, solution.lowerBound, false), "solver");
  else session.warn(whyNone(ending));
}

/**
 * @param {Session} session
 * @param {Results} results
 * @param {import("../../../ui/board.js").BoardView} board
 */
export async function hint(session, results, board) {
  results.hold();
  if (session.view.isSolved) return session.notify(say("alreadySolved"));
  if (!session.view.hint) await findRoute(session, results);
  if (!session.view.hint) return;
  board.mark(session.view.hint.step.tile);
  session.notify(hintInWords(session.view.hint));
}
