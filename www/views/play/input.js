// What the keys and the pointer do to the game.

import { say } from "../../app/language.js";
import { startKeys } from "../../ui/keys.js";
import { startPointer } from "../../ui/pointer.js";
import { isSamePosition } from "./session.js";

/**
 * @param {import("./session.js").Session} session
 * @param {import("../../ui/board.js").BoardView} board
 */
export function startInput(session, board) {
  startKeys(session.app.settings, {
    isShowing: () => session.isShowing,
    steer: (direction, isTileDirection) => session.act((state) => state.steer(direction, isTileDirection)),
    undo: () => session.undo(),
    redo: () => session.act((state) => state.redo()),
    pause: () => session.setPaused(!session.view.isPaused),
  });
  const letGo = startPointer(board, {
    isLocked: () => session.view.win !== null || session.view.isPaused,
    tilesPushedBy: (tile) => session.state.tilesPushedBy(tile),
    push(tile) {
      if (session.state.tilesPushedBy(tile).length > 0) session.act((state) => state.push(tile));
      else if (!session.view.win) session.notify(say("notInLine", { tile }));
    },
  });
  session.watch((now, before) => isSamePosition(now, before) || letGo());
}
