// The Play place: joins the game to its screen, its keys and its links.

import { createActions } from "./actions.js";
import { startBoard } from "./board.js";
import { startChosen } from "./chosen.js";
import { startInput } from "./input.js";
import { dropStaleLinks, openLink } from "./links.js";
import { startPar } from "./par.js";
import { createParts, once } from "./parts.js";
import { Results } from "./results.js";
import { startScreen } from "./screen/screen.js";
import { Session } from "./session.js";

/** @param {import("../../app/router.js").App} app */
export function createPlay(app) {
  const session = new Session(app);
  const board = startBoard(session);
  const results = new Results(session);
  const parts = createParts(session);
  const actions = createActions(session, results, board, parts);

  const startWin = once(async () => {
    const part = await parts.win();
    part?.startWin(session, actions, parts.stored);
    return part;
  });
  // From a game's first move, so that it is there by the last. A speed-solver would feel it load.
  app.settings.watch(() => app.settings.isForSpeed && startWin());
  session.watch((now, before) => ((now.isTimed && !before.isTimed) || (now.win && !before.win)) && startWin());

  startScreen(session, actions);
  startPar(session);
  dropStaleLinks(session);
  startInput(session, board);
  session.restore();
  startChosen(session, board, parts);

  return {
    /** @type {import("../../app/router.js").Place["enter"]} */
    enter(link, parcel) {
      session.setShowing(true);
      if (parcel) session.act((state) => state.receive(parcel.board, parcel.goal));
      return openLink(session, link);
    },
    leave() {
      session.setShowing(false);
      results.hold();
    },
    board: () => session.boardToSolve(),
    /** @param {import("../../engine/types.js").Rust.Position} position */
    solutionShown: (position) => session.sawSolution(position),
    openSettings: actions.openSettings,
  };
}
