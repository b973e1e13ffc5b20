// The Play place: wires its buttons to the game, and loads the rest when it is asked for.

import { say } from "../../app/language.js";
import { byId, setLabel, setText } from "../../ui/dom.js";
import { startBoard } from "./board.js";
import { startChosen } from "./chosen.js";
import { copyEmbedCode } from "./embed.js";
import { startInput } from "./input.js";
import { copyLink, dropStaleLinks, openLink } from "./links.js";
import { startMenu } from "./menu.js";
import { startPar } from "./par.js";
import { createParts, once } from "./parts.js";
import { Results } from "./results.js";
import { isSameBoardToSolve, Session } from "./session.js";
import { startStatus } from "./status.js";
import { startTimer } from "./timer.js";
import { startWarning } from "./warning.js";

/** @import { Rust } from "../../engine/types.js" */

/** @param {import("../../app/router.js").App} app */
export function createPlay(app) {
  const session = new Session(app);
  const board = startBoard(session);
  const results = new Results(session);
  const parts = createParts(session);

  /** The player may have gone to another place by the time that the dialogs have loaded. */
  const ownDialogs = async () => {
    const part = await parts.dialogs();
    return session.isShowing ? part : undefined;
  };

  async function openCalendar() {
    const part = await parts.calendar();
    if (session.isShowing) part?.openCalendar(session, parts.stored);
  }

  /** @param {"openRecords" | "openRecent"} dialog */
  async function openList(dialog) {
    const [part, stored] = await Promise.all([parts.records(), parts.stored()]);
    if (part && stored) await app.notices.later(part[dialog](session, stored));
  }

  const openRecords = () => openList("openRecords");

  /** @type {{ open(): void } | undefined} */
  let commandBox;

  /**
   * Gives help, if the board is still the one that was asked about when its code has come.
   * @template Part
   * @param {() => Promise<Part | undefined>} load
   * @param {(part: Part) => unknown} begin
   */
  async function help(load, begin) {
    const asked = session.view;
    if (asked.position.unsolvable) return session.warn(say("unsolvable"));
    session.setPaused(false);
    const part = await load();
    if (part && session.isShowing && isSameBoardToSolve(asked, session.view)) begin(part);
  }

  /** @param {(solving: typeof import("./solving/solving.js")) => unknown} begin */
  const search = (begin) =>
    help(() => {
      // On a slow link, the solver and the code that shows its results should come side by side.
      app.client.prepareFor({ kind: "search", ...boardToSolve(), timeBudget: "interactive" });
      return parts.solving();
    }, begin);
  const coach = once(async () => {
    const part = await parts.coach();
    return part && app.notices.later(part.createCoach(session, results, board));
  });

  const boardToSolve = () => ({ board: session.view.boardToSolve, goal: session.view.position.goal });
  const buttons = {
    deal: async () => (await ownDialogs())?.openDeal(session),
    daily: () => session.openDaily(),
    "open-calendar": openCalendar,
    "past-dailies": openCalendar,
    "open-records": openRecords,
    pause: () => session.setPaused(true),
    continue: () => session.setPaused(false),
    shuffle: () => session.act((state) => state.shuffle()),
    hint: () =>
      session.hintsMethod && !session.view.isSolved
        ? help(coach, (ask) => ask())
        : search(({ hint }) => hint(session, results, board)),
    undo: () => session.undo(),
    solve: () => search(({ solve }) => solve(session, results)),
    reset() {
      const leavesAGame = session.view.par !== null && !session.view.isSolved;
      session.act((state) => state.reset());
      if (leavesAGame) session.notify(say("wasReset"));
    },
    compare: () => search(({ compare }) => compare(session, results)),
    restart: () => session.act((state) => state.restart()),
    redo: () => session.act((state) => state.redo()),
    recent: () => openList("openRecent"),
    enter: async () => (await ownDialogs())?.openEnter(session),
    "copy-link": () => copyLink(session),
    "copy-embed": () => copyEmbedCode(session),
    study: () => app.router.carry("learn", boardToSolve()),
    resume: () => session.act((state) => state.resume()),
    async "open-commands"() {
      const part = await parts.commands();
      const library = part && (await app.notices.later(part.loadLibrary()));
      if (part && library) commandBox ??= part.createCommands(session, results, library);
      commandBox?.open();
    },
  };
  for (const [id, onclick] of Object.entries(buttons)) byId(id).onclick = onclick;
  for (const node of byId("play").querySelectorAll("[data-text]"))
    setText(node, say(/** @type {Parameters<typeof say>[0]} */ (node.getAttribute("data-text"))));
  setLabel(byId("pause"), say("pause"));
  setLabel(byId("open-calendar"), say("calendar"));

  const startWin = once(async () => {
    const part = await parts.win();
    const review = () => search(({ review }) => review(session, results));
    part?.startWin(session, { review, openRecords, stored: parts.stored });
    return part;
  });
  // From a game's first move, so that it is there by the last. A speed-solver would feel it load.
  app.settings.watch(() => app.settings.isForSpeed && startWin());
  session.watch((now, before) => ((now.isTimed && !before.isTimed) || (now.win && !before.win)) && startWin());

  for (const start of [startStatus, startTimer, startPar, startWarning, startMenu, dropStaleLinks]) start(session);
  startInput(session, board);
  session.restore();
  for (const button of byId("play").querySelectorAll("button")) button.disabled = false;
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
    board: boardToSolve,
    /** @param {Rust.Position} position */
    solutionShown: (position) => session.sawSolution(position),
    async openSettings() {
      const [dialogs, pictures] = await Promise.all([parts.dialogs(), parts.pictures()]);
      if (pictures) dialogs?.openSettings(app, pictures, openRecords);
    },
  };
}
