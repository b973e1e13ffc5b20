// Starts each part that a setting asks for, when it first does.

import { once } from "./parts.js";

/**
 * @param {import("./session.js").Session} session
 * @param {import("../../ui/board.js").BoardView} board
 * @param {ReturnType<typeof import("./parts.js").createParts>} parts
 */
export function startChosen(session, board, parts) {
  const { settings, store } = session.app;
  const [speed, feel] = [parts.speed, parts.feel].map((load) =>
    once(async () => {
      const part = await load();
      part?.start(session, board);
      return part;
    }),
  );
  settings.watch(() => {
    if (settings.isForSpeed) speed();
    if (settings.isChosen("sound", "vibration")) feel();
    if (settings.isChosen("picture") || store.read("picture")) parts.pictures();
  });
}
