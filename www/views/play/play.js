// The Play place: wires its buttons to the game, and loads the rest when it is asked for.

import { read } from "../../app/storage.js";
import { byId, loadStyles, setText } from "../../ui/dom.js";
import { startBoard } from "./board.js";
import { today } from "./days.js";
import { startKeys } from "./keys.js";
import { copyLink, dropStaleLinks, openLink } from "./links.js";
import { startMenu } from "./menu.js";
import { startPar } from "./par.js";
import { startPointer } from "./pointer.js";
import { Results } from "./results.js";
import { isSameSubject, Session } from "./session.js";
import { startStatus } from "./status.js";
import { startWarning } from "./warning.js";
import { startWin } from "./win.js";
import { say } from "./words.js";

/** @import { Rust } from "../../engine/types.js" */

/** @param {import("../../app/router.js").App} app */
export function createPlay(app) {
  const session = new Session(app);
  const board = startBoard(session);
  const results = new Results(session);

  /**
   * @template Part
   * @param {Promise<Part>} script
   * @param {URL} styles
   */
  const load = async (script, styles) => (await app.notices.later(Promise.all([script, loadStyles(styles)])))?.[0];
  const dialogs = () => load(import("./dialogs/dialogs.js"), new URL("dialogs/dialogs.css", import.meta.url));
  /** The player may have gone to another place by the time that they have come. */
  const ownDialogs = async () => {
    const part = await dialogs();
    return session.isShowing ? part : undefined;
  };
  const commands = () => load(import("./commands/commands.js"), new URL("commands/commands.css", import.meta.url));
  /** @type {{ open(): void } | undefined} */
  let commandBox;

  /**
   * Starts a search, if the board is still the one that was asked about when its code has come.
   * @param {(solving: typeof import("./solving/solving.js")) => unknown} begin
   */
  async function search(begin) {
    const asked = session.view;
    if (asked.position.unsolvable) return session.warn(say("unsolvable"));
    const solving = await load(import("./solving/solving.js"), new URL("solving/solving.css", import.meta.url));
    if (solving && session.isShowing && isSameSubject(asked, session.view)) begin(solving);
  }

  const subject = () => ({ board: session.view.subject, goal: session.view.position.goal });
  const buttons = {
    deal: async () => (await ownDialogs())?.openDeal(session),
    daily: () => session.act((game) => game.daily(today())),
    shuffle: () => session.act((game) => game.shuffle()),
    hint: () => search(({ hint }) => hint(session, results, board)),
    undo: () => session.act((game) => game.undo()),
    solve: () => search(({ solve }) => solve(session, results)),
    reset() {
      const leavesAGame = session.view.par !== null && !session.view.isSolved;
      session.act((game) => game.reset());
      if (leavesAGame) session.notify(say("wasReset"));
    },
    compare: () => search(({ compare }) => compare(session, results)),
    restart: () => session.act((game) => game.restart()),
    redo: () => session.act((game) => game.redo()),
    recent: async () => (await ownDialogs())?.openRecent(session),
    enter: async () => (await ownDialogs())?.openEnter(session),
    "copy-link": () => copyLink(session),
    study: () => app.router.carry("learn", subject()),
    resume: () => session.act((game) => game.resume()),
    async "open-commands"() {
      const part = await commands();
      const library = part && (await app.notices.later(part.loadLibrary()));
      if (part && library) commandBox ??= part.createCommands(session, results, library);
      commandBox?.open();
    },
  };
  for (const [id, onclick] of Object.entries(buttons)) byId(id).onclick = onclick;
  for (const node of byId("play").querySelectorAll("[data-text]"))
    setText(node, say(/** @type {Parameters<typeof say>[0]} */ (node.getAttribute("data-text"))));

  for (const start of [startKeys, startStatus, startPar, startWarning, startMenu, dropStaleLinks]) start(session);
  startPointer(session, board);
  startWin(session, { review: () => search(({ review }) => review(session, results)), copyLink: buttons["copy-link"] });
  session.restore();
  for (const button of byId("play").querySelectorAll("button")) button.disabled = false;
  if (read("picture")) app.notices.later(import("./picture.js")).then((picture) => picture?.restorePicture());

  return {
    /** @type {import("../../app/router.js").Place["enter"]} */
    enter(link, parcel) {
      session.setShowing(true);
      if (parcel) session.act((game) => game.set(parcel.board, parcel.goal));
      return openLink(session, link);
    },
    leave() {
      session.setShowing(false);
      results.hold();
    },
    board: subject,
    /** @param {Rust.Position} position */
    solutionShown: (position) => session.sawSolution(position),
    openSettings: async () => (await dialogs())?.openSettings(app),
  };
}
