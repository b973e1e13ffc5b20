// The review of a won game: the distance left after each move, and the moves that lost ground.

import { stepsOf } from "../engine.js";
import { explain, say } from "../i18n.js";
import { Job } from "../solver/client.js";
import { activity } from "../ui/activity.js";
import { chart, chartTable, line } from "../ui/chart.js";
import { row, table } from "../ui/controls.js";
import { element, setChildren, svg } from "../ui/dom.js";
import { miniBoard } from "../ui/mini-board.js";
import { stepName } from "../ui/path.js";
import { announce } from "./notice.js";
import { showResult } from "./result.js";
import { act, game, isSamePosition, view } from "./session.js";

/** @param {import("../types.js").Waste} waste */
function wastedMove({ index, board, played, better }) {
  const [bad, good] = [played, better].map((direction) => stepsOf(board, direction)[0]);
  const item = element("details", {}, element("summary", {}, say("wastedMove", { index, move: stepName(bad) })));
  // Drawn when opened, as a long game can have thousands.
  item.addEventListener(
    "toggle",
    () =>
      item.append(row(miniBoard(board, [good.tile]), element("p", {}, say("betterMove", { move: stepName(good) })))),
    { once: true },
  );
  return item;
}

/**
 * @param {HTMLElement} within
 * @param {import("../types.js").Reports["review"]} report
 */
function draw(within, { distances, wasted }) {
  const moves = distances.length - 1;
  const picture = chart({
    label: say("distanceLeft"),
    within,
    x: { label: say("moves"), most: moves },
    y: { label: say("distanceLeft"), most: distances.reduce((a, b) => Math.max(a, b)) },
    marks: (place) => [
      line([place(0, distances[0]), place(distances[0], 0)], "ideal"),
      line(
        distances.map((distance, move) => place(move, distance)),
        "series-0",
      ),
      ...wasted.map(({ index }) => {
        const [cx, cy] = place(index, distances[index]);
        return svg("circle", { class: "slip", cx, cy, r: moves > 100 ? 2 : 4 });
      }),
    ],
  });
  const summary =
    wasted.length === 0 ? say("noneWasted") : say("wasted", { n: wasted.length, moves, par: distances[0] });
  const numbers = table(
    say("distanceLeft"),
    [say("moves"), say("distanceLeft")],
    distances.map((distance, move) => [move, distance]).slice(0, 2000),
  );
  setChildren(
    within,
    element("p", {}, summary),
    picture,
    element("div", { class: "slips" }, ...wasted.slice(0, 2000).map(wastedMove)),
    chartTable(numbers),
  );
  announce(summary);
}

export async function review() {
  if (!view.isWon) return;
  const { start, position, moveCount } = view;
  act(() => game.markHelped(), "solver");
  const job = new Job("review", start, position.goal, game.moves());
  const working = activity(() => job.stop());
  const body = element("div", { class: "stack" }, working.root);
  const card = element("section", { id: "review", class: "card" }, element("h2", {}, say("reviewTitle")), body);
  showResult({ card, survives: isSamePosition, close: () => job.close() });
  try {
    const { report, isDone } = await job.run({
      onprogress: ({ distances }) => working.say(say("stepOf", { step: distances.length, steps: moveCount })),
    });
    if (report && isDone) draw(body, report);
    else setChildren(body, say("stopped"));
  } catch (error) {
    setChildren(body, explain(error));
  }
  job.close();
  card.scrollIntoView({ block: "nearest" });
}
