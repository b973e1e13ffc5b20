// One recorded game, played again on a board of its own.

import { CHOICES } from "../../../app/settings.js";
import { after, position } from "../../../engine/game.js";
import { BoardView, readAloud } from "../../../ui/board.js";
import { button, row } from "../../../ui/controls.js";
import { element, setAttribute } from "../../../ui/dom.js";
import { Player } from "../../../ui/player.js";
import { perSecond } from "./figures.js";
import { caption } from "./list.js";
import { say } from "./words.js";

/**
 * @param {import("../../../engine/types.js").Rust.Listed} game
 * @param {import("../../../app/settings.js").Settings} settings
 * @param {{ back(): void, tryAgain(): void }} actions
 */
export function replay(game, settings, actions) {
  const { start, goal, moves } = game;
  const { target } = position(start, goal);
  const board = new BoardView(element("div", { role: "img" }));
  const player = new Player({
    seek: (step) => (root.isConnected ? show(step) : player.pause()),
    speeds: CHOICES.speed,
    speed: settings.get("speed"),
    onspeed: (speed) => settings.choose("speed", speed),
  });
  const back = button(say("allGames"), actions.back);
  const root = element(
    "div",
    { class: "stack replaying" },
    element("div", { class: "caption" }, ...caption(game)),
    element("div", { class: "stage" }, board.root),
    player.root,
    element("p", { class: "quiet" }, say("atSpeed", { speed: perSecond(game.tilesPerSecond) })),
    row(back, button(say("tryAgain"), actions.tryAgain, "primary")),
  );

  /** @param {number} step */
  function show(step) {
    const now = after(start, moves.slice(0, step));
    board.show(now, target);
    setAttribute(board.root, "aria-label", readAloud(now));
    player.show(step, moves.length);
  }

  show(0);
  return { root, start: () => root.querySelector(/** @type {"button"} */ (".toggle"))?.focus({ preventScroll: true }) };
}
