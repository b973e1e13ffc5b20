// A list of moves, played on a board of its own.

import { after } from "../engine/game.js";
import { BoardView, readAloud } from "./board.js";
import { element, setAttribute } from "./dom.js";
import { Playback } from "./playback.js";

/** @import { Rust } from "../engine/types.js" */

/**
 * @param {Rust.Position} position
 * @param {Rust.Direction[]} moves
 * @param {Omit<ConstructorParameters<typeof Playback>[0], "seek">} pace
 * @param {(step: number) => void} [onstep]
 */
export function replayOf({ board, goalBoard }, moves, pace, onstep) {
  const view = new BoardView(element("div", { role: "img" }));
  const player = new Playback({ ...pace, seek: (step) => (view.root.isConnected ? show(step) : player.pause()) });

  /** @param {number} step */
  function show(step) {
    const reached = after(board, moves.slice(0, step));
    view.show(reached, goalBoard);
    setAttribute(view.root, "aria-label", readAloud(reached));
    player.show(step, moves.length);
    onstep?.(step);
  }

  show(0);
  return { stage: element("div", { class: "stage" }, view.root), player };
}
