// Searches for the par that the game doesn't know by itself.

import { Slot } from "../../engine/client.js";
import { isSameGame, isSameStart } from "./session.js";

/** @param {import("./session.js").Session} session */
export function startPar(session) {
  const slot = new Slot(session.app.client);

  /** @param {import("../../engine/types.js").Rust.View} view */
  async function search({ start: board, position: { goal } }) {
    /** @param {import("../../engine/types.js").Rust.SearchProgress} progress */
    const narrow = ({ lowerBound, length }) =>
      length !== null && session.updateDerived((state) => state.narrowPar(board, lowerBound, length));
    // Par is a courtesy: if the solver can't run, Solve is where the player hears of it.
    const { output } = await slot.start({ kind: "search", board, goal, timeBudget: "interactive" }).run(narrow);
    if (output && "solution" in output && !output.solution.optimal)
      session.unprovenPar = { board, goal, solution: output.solution };
    if (output) narrow(output.progress);
    slot.close();
  }

  session.watch((now, before) => {
    // Restart hands its par on, and any search for that still holds.
    const isHandedOn = now.par !== null && before.needsPar && isSameStart(now, before);
    if (!now.needsPar) slot.close();
    else if (!isSameGame(now, before) && !isHandedOn) search(now);
  });
}
