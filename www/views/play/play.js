// The Play view: wires its buttons to the game.

import { inspect, layout } from "../engine.js";
import { explain, say } from "../i18n.js";
import { isRevisit, linkTo, markSeen, readLink, showLink } from "../link.js";
import { CHOICES, choose, setting } from "../settings.js";
import { methodName } from "../solver/searches.js";
import { copy } from "../ui/clipboard.js";
import { field, icon, select } from "../ui/controls.js";
import { byId, setAttribute } from "../ui/dom.js";
import { later, loadStyles } from "../ui/later.js";
import { startBoard } from "./board.js";
import { startKeys } from "./keys.js";
import { notify, warn } from "./notice.js";
import { startPar } from "./par.js";
import { closeResult } from "./result.js";
import { act, game, isSameStart, restore, view, watch } from "./session.js";
import { startStatus } from "./status.js";
import { showWarning, startWarning } from "./warning.js";
import { startWin } from "./win.js";

export const MS_A_DAY = 86_400_000;

/** @type {typeof import("./solve.js") | undefined} */
let solving;

/**
 * Shuffles at the player's level.
 * @param {{ width: number, height: number }} [size]
 * @param {string} [goal]
 */
export function shuffle({ width, height } = layout(view.start), goal = undefined) {
  const level = setting("level");
  const isUsable = Number.isNaN(Number(level)) || (width === 3 && height === 3);
  if (act(() => game.shuffle(`${width}x${height}`, isUsable ? level : "easy", goal))) closeResult();
}

/**
 * Loads a part that searches, and starts it if the board is still the one that was asked about.
 * @template T
 * @param {Promise<T>} loading
 * @param {(part: T) => unknown} begin
 */
async function search(loading, begin) {
  const { position } = view;
  if (position.unsolvable) return showWarning();
  const part = await later(loading);
  if (part && view.position.board === position.board && view.position.goal === position.goal) begin(part);
}

const BUTTONS = {
  shuffle: () => shuffle(),
  solve: () =>
    search(import("./solve.js"), (part) => {
      solving = part;
      part.solve();
    }),
  hint: () => search(import("./hint.js"), (part) => part.hint()),
  compare: () => search(import("./compare.js"), (part) => part.compare()),
  undo: () => act(() => game.undo()),
  redo: () => act(() => game.redo()),
  reset: () => act(() => game.reset()) && closeResult(),
  restart: () => (view.moveCount > 0 || view.isTimed) && act(() => game.restart()),
  resume: () => act(() => game.resume()),
  daily: () => act(() => game.daily(Math.floor(Date.now() / MS_A_DAY))),
  "to-result": () => byId("results").scrollIntoView({ block: "nearest" }),
  enter: async () => (await later(Promise.all([import("./enter.js"), loadStyles("real-puzzle")])))?.[0].openEnter(),
  "copy-link": async () => notify(await copy(linkTo({ board: view.position.board, goal: view.position.goal }))),
};

/**
 * @param {URLSearchParams} link
 * @param {boolean} isQuiet Whether another view will report a bad link.
 */
export function openBoardLink(link, isQuiet) {
  try {
    const { board, goal } = inspect(link.get("board") ?? "", link.get("goal") || "ordered");
    if (isRevisit() && view.start === board && view.position.goal === goal) return;
    const address = location.href;
    act(() => game.open(board, goal));
    markSeen(address);
  } catch (error) {
    if (!isQuiet) warn(say("badLink", { cause: explain(error) }));
  }
}

export const leavePlay = () => solving?.pause();

export function startPlay() {
  for (const [id, onclick] of Object.entries(BUTTONS)) byId(id).onclick = onclick;
  const methods = select(
    CHOICES.method.map((method) => [method, methodName(method)]),
    setting("method"),
    (method) => {
      choose("method", method);
      solving?.solveAgain();
    },
  );
  byId("to-result").append(icon("down"));
  setAttribute(byId("to-result"), "aria-label", say("toResult"));
  byId("method").append(field(say("method"), methods));
  byId("commands").ontoggle = async () => (await later(import("./commands.js")))?.toggleCommands();

  for (const start of [startBoard, startKeys, startStatus, startPar, startWarning, startWin]) start();
  restore();
  // A link left in the address would reopen its board on reload.
  watch((now, before) => {
    if (!isSameStart(now, before) && readLink().get("view") !== "learn") showLink({ lang: readLink().get("lang") });
  });
}
