// Draws Solve's card: the solution and its player, the search that found it, and the lab sheet's statistics.

import { say } from "../../../app/language.js";
import { activityLine, progressInWords } from "../../../ui/activity.js";
import { button, facts, field, row, select } from "../../../ui/controls.js";
import { copyMoves } from "../../../ui/copy-moves.js";
import { element } from "../../../ui/dom.js";
import { drawnFor, kept } from "../../../ui/patch.js";
import { duration, heuristicName, methodName, nearerNote, whyNone } from "../../../ui/searches.js";
import { details, dock } from "../results.js";
import { glimpse } from "./glimpse.js";
import { about, header } from "./parts.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @typedef {object} State
 * @property {Rust.Solution | null} shown The solution that the board follows.
 * @property {Rust.Step[]} steps Those of `shown`.
 * @property {Rust.Solution | null} best
 * @property {number} least No solution has fewer moves, or pushes if those are counted.
 * @property {Rust.SearchProgress | null} progress
 * @property {import("../../../engine/protocol.js").Ending<Rust.SearchResult> | null} ending Null while it searches.
 */

/**
 * @typedef {object} Solving What the card is about, and what its buttons do.
 * @property {import("../session.js").Session} session
 * @property {import("../results.js").Results} results
 * @property {Rust.View} from The game as it was when Solve was pressed.
 * @property {import("./methods.js").Method[]} methods
 * @property {import("./methods.js").Method} method
 * @property {boolean} countsPushes
 * @property {{ root: Element }} playback
 * @property {{ root: Element }} path
 * @property {boolean} [canGoOn]
 * @property {() => unknown} search
 * @property {() => void} stop
 * @property {() => void} switchToBest
 * @property {(method: string) => void} solveWith
 */

/**
 * @param {Rust.Solution} solution
 * @param {Rust.SearchProgress} progress The counts are the whole search's, whichever solution is showing.
 * @param {Solving} solving
 */
function statistics({ length, heuristic, algorithm }, { expanded, seconds }, { countsPushes }) {
  const bound = countsPushes ? say("pushesBound") : heuristic ? heuristicName(heuristic) : say("noneUsed");
  const name = heuristic === "learned" ? say("learnedScore") : bound;
  return facts([
    [say("nodesExpanded"), expanded],
    [say("solutionLength"), say("moveCount", { n: length })],
    [say("timeElapsed"), duration(seconds)],
    [say("heuristicUsed"), say("usedWith", { heuristic: name, algorithm: say(algorithm) })],
  ]);
}

/**
 * @param {State} state
 * @param {Solving} solving
 */
function title({ shown, least, ending }, { countsPushes }) {
  if (!shown) return say(ending ? "noSolutionFound" : "solvingTitle");
  const proven = countsPushes ? "pushesFewest" : "solutionShortest";
  const unproven = countsPushes ? "pushesUnproven" : "solutionUnproven";
  return say(shown.cost === least ? proven : unproven, { n: shown.cost, least });
}

/**
 * @param {State} state
 * @param {Solving} solving
 */
function offers({ shown, best, progress, ending }, solving) {
  // A method that was chosen for a small board may never finish a large one.
  const isStruggling = !shown && (progress || ending) && solving.method.recipe.algorithm;
  const { countsPushes } = solving;
  return element(
    "div",
    { class: "offers" },
    isStruggling && button(say("useAutomatic"), () => solving.solveWith("auto"), ending ? "primary" : "offer"),
    shown &&
      best &&
      best.cost < shown.cost &&
      button(
        say(countsPushes ? "useFewerPushes" : "useShorter", { n: best.cost }),
        () => solving.switchToBest(),
        "offer",
      ),
    ending && solving.canGoOn && button(say("keepSearching"), () => solving.search()),
    !ending &&
      activityLine(progress ? progressInWords(progress, countsPushes) : say("searching"), () => solving.stop()),
  );
}

/**
 * @param {State} state
 * @param {Solving} solving
 */
export function solutionCard(state, solving) {
  const { shown, best, progress, steps, ending } = state;
  const { session, results, from, methods, method } = solving;
  const [{ router }, { board, goal }] = [session.app, from.position];
  const searched = ending?.output;
  const menu = select(
    methods.map(({ id, recipe }) => [id, methodName(recipe)]),
    method.id,
    (id) => solving.solveWith(id),
  );
  menu.id = "method";
  // Real puzzle goes by pushes, so it does better to search again than to follow the fewest moves.
  const follow = (/** @type {Rust.Solution} */ { moves }) =>
    router.carry("real", { board, goal, ...(solving.countsPushes && { moves }) });
  const solution = shown && [
    best?.nearerGoal && element("p", { class: "quiet" }, nearerNote(best)),
    kept(solving.path.root),
    element("p", { class: "quiet" }, say("pathKey"), " ", matchMedia("(hover: hover)").matches && say("arrowsStep")),
    progress && statistics(shown, progress, solving),
    row(
      button(say("follow"), () => follow(shown)),
      copyMoves(
        () => steps,
        (words) => session.notify(words),
      ),
    ),
  ];
  const explore = () =>
    router.carry("learn", { board, goal }, { algorithm: "astar", heuristic: shown?.heuristic ?? null });
  return [
    dock(
      header(title(state, solving), results),
      shown && kept(solving.playback.root),
      element("p", { role: "status" }, !shown && ending && whyNone(ending)),
      offers(state, solving),
      searched && searched.firstExpanded.length > 0 && drawnFor(searched, () => glimpse(searched, explore)),
    ),
    details(
      ...(solution ?? []),
      element(
        "div",
        { class: "method" },
        drawnFor(from, () => about(from)),
        field(say("method"), menu),
      ),
    ),
  ];
}
