// One kind of game's bests, speed and averages.

import { say } from "../../../app/language.js";
import { clock } from "../../../app/words.js";
import { facts, table } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";

/** @import { Rust } from "../../../engine/types.js" */

/** @param {number | null | undefined} milliseconds */
export const exactTime = (milliseconds) => (typeof milliseconds === "number" ? clock(milliseconds, 3) : "–");

/** @param {number | null} speed */
export const perSecond = (speed) => speed?.toFixed(2) ?? "–";

/** @param {Rust.Averages} averages */
const averageRow = ({ of, latest, best }) => [
  say("averageOf", { of }),
  latest?.milliseconds === null ? say("noTime") : exactTime(latest?.milliseconds),
  exactTime(best),
];

/** @param {Rust.Summary} summary */
export function figures({ isRanked, games, wins, best, averages, tilesPerSecond, bestTilesPerSecond }) {
  if (!isRanked) return [element("p", { class: "quiet" }, say("unranked"))];
  const bests = facts([
    [say("bestTime"), exactTime(best.milliseconds)],
    [say("fewestMoves"), best.moves ?? "–"],
    [say("gamesWon"), say("winsOutOf", { wins, games })],
  ]);
  const finer = element(
    "div",
    { class: "stack" },
    facts([
      [say("tilesPerSecond"), perSecond(tilesPerSecond)],
      [say("fastest"), perSecond(bestTilesPerSecond)],
    ]),
    averages.length > 0 &&
      table(say("averages"), [say("averages"), say("now"), say("bestEver")], averages.map(averageRow)),
    averages.length > 0 && element("p", { class: "quiet" }, say("averageRule")),
  );
  return [
    element("div", { class: "best-tiles" }, bests),
    element("details", { "data-key": "speed" }, element("summary", {}, say("speedAndAverages")), finer),
  ];
}
