// What the keys and the pointer do to the game.

import { startKeys } from "../../ui/keys.js";
import { startPointer } from "../../ui/pointer.js";
import { isSamePosition } from "./session.js";
import { say } from "./words.js";

/**
 * @param {import("./session.js").Session} session
 * @param {import("../../ui/board.js").BoardView} board
 */
export function startInput(session, board) {
  startKeys(session.app.settings, {
    isShowing: () => session.isShowing,
    steer: (direction, isTheTiles) => session.act((game) => game.steer(direction, isTheTiles)),
    undo: () => session.undo(),
    redo: () => session.act((game) => game.redo()),
    pause: () => session.setPaused(!session.view.isPaused),
  });
  const letGo = startPointer(board, {
    isLocked: () => session.view.win !== null || session.view.isPaused,
    tilesPushedBy: (tile) => session.game.tilesPushedBy(tile),
    push(tile) {
      if (session.game.tilesPushedBy(tile).length > 0) session.act((game) => game.push(tile));
      else if (!session.view.win) session.notify(say("notInLine", { tile }));
    },
  });
  session.watch((now, before) => isSamePosition(now, before) || letGo());
}
