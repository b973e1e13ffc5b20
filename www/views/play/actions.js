// What Play's buttons do. Most of them first load the part that does it.

import { say } from "../../app/language.js";
import { once } from "./parts.js";
import { isSameBoardToSolve, isSameStart } from "./session.js";

/** @typedef {ReturnType<typeof createActions>} Actions */

/**
 * @param {import("./session.js").Session} session
 * @param {import("./results.js").Results} results
 * @param {import("../../ui/board.js").BoardView} board
 * @param {ReturnType<typeof import("./parts.js").createParts>} parts
 */
export function createActions(session, results, board, parts) {
  const { app } = session;

  /**
   * The player may have gone to another place by the time that a dialog has loaded.
   * @template Part
   * @param {Promise<Part>} loading
   */
  const ifStillHere = (loading) => loading.then((part) => (session.isShowing ? part : undefined));

  /** @param {"openRecords" | "openRecent"} dialog */
  async function openList(dialog) {
    const [part, stored] = await Promise.all([parts.records(), parts.stored()]);
    if (part && stored) await app.notices.later(part[dialog](session, stored));
  }

  /**
   * Gives help, if it is still wanted when its code has come.
   * @template Part
   * @param {() => Promise<Part | undefined>} load
   * @param {(part: Part) => unknown} begin
   */
  async function help(load, begin, isStillWanted = isSameBoardToSolve) {
    const asked = session.view;
    if (asked.position.unsolvable) return session.warn(say("unsolvable"));
    session.setPaused(false);
    const part = await ifStillHere(load());
    if (part && isStillWanted(session.view, asked)) begin(part);
  }

  /** @param {(solving: typeof import("./solving/solving.js")) => unknown} begin */
  const search = (begin) =>
    help(() => {
      // On a slow link, the solver and the code that shows its results should come side by side.
      app.client.prepareFor({ kind: "search", ...session.boardToSolve(), timeBudget: "interactive" });
      return parts.solving();
    }, begin);

  const coach = once(async () => {
    const part = await parts.coach();
    return part && app.notices.later(part.createCoach(session, results, board), say("loadingCoach"));
  });

  const commands = once(async () => {
    const part = await parts.commands();
    const library = part && (await app.notices.later(part.loadLibrary(), say("loadingCommands")));
    return library && part?.createCommands(session, results, library);
  });

  return {
    shuffle: () => session.act((state) => state.shuffle()),
    undo: () => session.undo(),
    redo: () => session.act((state) => state.redo()),
    restart: () => session.act((state) => state.restart()),
    resume: () => session.act((state) => state.resume()),
    daily: () => session.openDaily(),
    pause: () => session.setPaused(true),
    unpause: () => session.setPaused(false),
    reset() {
      const leavesAGame = session.view.par !== null && !session.view.isSolved;
      session.act((state) => state.reset());
      if (leavesAGame) session.notify(say("wasReset"));
    },
    hint: () =>
      session.hintsMethod && !session.view.isSolved
        ? help(
            coach,
            (ask) => ask(),
            (now, asked) => isSameStart(now, asked) && !now.isSolved,
          )
        : search(({ hint }) => hint(session, results, board)),
    solve: () => search(({ solve }) => solve(session, results)),
    compare: () => search(({ compare }) => compare(session, results)),
    review: () => search(({ review }) => review(session, results)),
    study: () => app.router.carry("learn", session.boardToSolve()),
    openDeal: async () => (await ifStillHere(parts.dialogs()))?.openDeal(session),
    openEnter: async () => (await ifStillHere(parts.dialogs()))?.openEnter(session),
    openShare: async () => (await ifStillHere(parts.share()))?.openShare(session),
    openCalendar: async () => (await ifStillHere(parts.calendar()))?.openCalendar(session, parts.stored),
    openCommands: async () => (await commands())?.open(),
    openRecords: () => openList("openRecords"),
    openRecent: () => openList("openRecent"),
    async openPictures() {
      const [dialogs, pictures] = await Promise.all([ifStillHere(parts.dialogs()), parts.pictures()]);
      if (pictures) dialogs?.openPictures(app, pictures);
    },
    async openSettings() {
      const [dialogs, pictures] = await Promise.all([parts.dialogs(), parts.pictures()]);
      if (pictures) dialogs?.openSettings(app, pictures, () => openList("openRecords"));
    },
  };
}
