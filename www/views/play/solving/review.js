// The review of a won game: the distance left after each move, and the moves that lost ground.

import { explain } from "../../../app/errors.js";
import { join, say } from "../../../app/language.js";
import { chart, chartTable, line } from "../../../ui/chart.js";
import { row, table } from "../../../ui/controls.js";
import { element, svg } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { isSamePosition } from "../session.js";
import { runInCard } from "./parts.js";

/** @import { Rust } from "../../../engine/types.js" */

/** A long game can have many more. */
const MOST_LISTED = 2000;

/** @param {Rust.Step} step A player thinks of the tile, and not of the blank. */
const slide = ({ tile, tileDirection }) => ({ tile, way: say(`way${tileDirection}`) });

/** @param {Rust.Waste} waste */
function wastedMove({ index, board, played, better }) {
  const title = element("summary", {}, say("wastedMove", { index, ...slide(played) }));
  const item = element("details", { name: "slip" }, title);
  const draw = () =>
    item.append(row(miniBoard(board, [better.tile]), element("p", {}, say("betterMove", slide(better)))));
  item.addEventListener("toggle", draw, { once: true });
  item.addEventListener("toggle", () => item.open && item.scrollIntoView({ block: "nearest" }));
  return item;
}

/**
 * @param {Rust.ReviewResult} reviewed
 * @param {number} moves How many the game had, reviewed or not.
 */
function figures({ distances, wasted }, moves) {
  const picture = chart({
    label: say("distanceLeft"),
    x: { label: say("moves"), most: moves },
    y: { label: say("distanceLeft"), most: distances.reduce((a, b) => Math.max(a, b)) },
    marks: (place) => [
      line([place(0, distances[0]), place(distances[0], 0)], "ideal"),
      line(
        distances.map((distance, move) => place(move, distance)),
        "",
      ),
      ...wasted.map(({ index }) => {
        const [cx, cy] = place(index, distances[index]);
        return svg("circle", { class: "slip", cx, cy, r: moves > 100 ? 2 : 4 });
      }),
    ],
  });
  const rows = distances.slice(0, MOST_LISTED).map((distance, move) => [move, distance]);
  return [
    picture,
    element("div", { class: "slips" }, ...wasted.slice(0, MOST_LISTED).map(wastedMove)),
    chartTable(table(say("distanceLeft"), [say("moves"), say("distanceLeft")], rows)),
    element("p", { class: "quiet" }, say("reviewKey"), " ", say("reviewIsHelp")),
  ];
}

/**
 * @param {import("../../../engine/protocol.js").Ending<Rust.ReviewResult>} ending
 * @param {number} moves
 */
function summary({ output, isStopped, failure }, moves) {
  if (isStopped || failure || !output) {
    const part = say("reviewedPart", { n: Math.max((output?.distances.length ?? 0) - 1, 0), moves });
    return join([part, failure ? explain(failure) : say("stopped")]);
  }
  const { wasted, distances } = output;
  return wasted.length === 0 ? say("noneWasted") : say("wasted", { n: wasted.length, moves, par: distances[0] });
}

/**
 * @param {import("../session.js").Session} session
 * @param {import("../results.js").Results} results
 */
export async function review(session, results) {
  const played = session.view.win && session.act((state) => state.askForReview(), "solver");
  if (!played) return;
  const job = session.app.client.start({ kind: "review", ...played });
  await runInCard(results, job, {
    id: "review",
    title: say("reviewTitle"),
    isStillValid: isSamePosition,
    progressInWords: ({ done, total }) => say("stepOf", { step: done, steps: total }),
    summary: (ending) => summary(ending, played.moves.length),
    figures: (ending) => (ending?.output?.distances.length ? figures(ending.output, played.moves.length) : []),
  });
}
