// What speed-solvers choose in Settings. Each part does nothing while its setting is off.

import { startColours } from "./colours.js";
import { startSpace } from "./space.js";
import { startSweep } from "./sweep.js";

/**
 * @param {import("../session.js").Session} session
 * @param {import("../../../ui/board.js").BoardView} board
 */
export function start(session, board) {
  for (const begin of [startSweep, startSpace, startColours]) begin(session, board);
}
