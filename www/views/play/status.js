// The kind of game, the status, the counts, the history, and which buttons are of use.

import { join } from "../../app/language.js";
import { clock, goalName } from "../../app/words.js";
import { layout } from "../../engine/game.js";
import { byId, element, setAttribute, setChildren, setText, setVariables } from "../../ui/dom.js";
import { miniBoard } from "../../ui/mini-board.js";
import { dateOf, today } from "./days.js";
import { levelName, say } from "./words.js";

/** @import { Rust } from "../../engine/types.js" */

/**
 * What the line under the board says when there is no news.
 * @param {Rust.View} view
 * @param {string} keysMove
 */
function help({ day, position }, keysMove) {
  if (day !== null) return day === today() ? say("dailyOpened") : say("dailyOf", { date: dateOf(day) });
  if (position.goal !== "ordered") return say("goalIs", { goal: goalName(position.goal) });
  if (matchMedia("(hover: none)").matches) return say("touchHelp");
  return say(keysMove === "tile" ? "keyHelpTile" : "keyHelpBlank");
}

/** @param {Rust.View} view */
function drawKind({ deal: { width, height, level, goal }, isApartFromDeal, day }) {
  const kind = join([`${width}×${height}`, levelName(level), goal === "ordered" ? "" : goalName(goal)], " · ");
  const label = isApartFromDeal ? say("nextDeal", { kind }) : kind;
  setText(byId("deal"), label);
  setAttribute(byId("deal"), "aria-label", say("dealLabel", { kind: label }));
  byId("daily").ariaCurrent = String(day === today());
}

/** @param {Rust.View} view */
function drawScore({ position, moveCount, recentMoves, milliseconds, par, isSolved }) {
  const fresh = position.unsolvable ? "statusUnsolvable" : "statusSolvable";
  const unsolved = moveCount > 0 && !position.unsolvable ? "statusUnsolved" : fresh;
  setText(byId("status"), say(isSolved ? "statusSolved" : unsolved));
  byId("status").classList.toggle("solved", isSolved);
  setText(byId("move-count"), moveCount);
  setText(byId("par"), !par ? "–" : par.least === par.most ? par.most : `${par.least}–${par.most}`);
  setText(byId("time"), clock(milliseconds));
  const names = recentMoves.map((direction) => say(direction));
  byId("moves-made").hidden = moveCount === 0;
  setText(byId("last-move"), say("lastMove", { move: names.at(-1) ?? "" }));
  setText(byId("history"), join(moveCount > names.length ? ["…", ...names] : names, " → "));
}

/** @param {Rust.View} view */
function drawButtons({ isSolved, canUndo, canRedo, canRestart, canResume }) {
  byId("shuffle").classList.toggle("primary", isSolved);
  // Not `disabled`, which would drop the focus.
  byId("undo").ariaDisabled = String(!canUndo);
  byId("redo").ariaDisabled = String(!canRedo);
  byId("restart").ariaDisabled = String(!canRestart);
  byId("resume").hidden = !canResume;
}

/**
 * The usual goal goes without saying.
 * @param {Rust.Position} position
 */
function drawGoal({ goal, target }) {
  byId("goal").hidden = goal === "ordered";
  setChildren(byId("goal"), element("span", { class: "quiet" }, say("goal")), miniBoard(target));
  const { width, height } = layout(target);
  setVariables(byId("thumbnail"), { columns: width, rows: height });
  setChildren(byId("thumbnail"), goal !== "ordered" && miniBoard(target));
}

/** @param {import("./session.js").Session} session */
export function startStatus(session) {
  const { settings } = session.app;
  const drawHelp = () => setText(byId("key-help"), help(session.view, settings.get("keysMove")));
  drawGoal(session.view.position);
  settings.watch(drawHelp);
  session.watch((now, before) => {
    for (const draw of [drawKind, drawScore, drawButtons, drawHelp]) draw(now);
    if (now.position.target !== before.position.target) drawGoal(now.position);
  });
  setInterval(() => session.view.isTimed && setText(byId("time"), clock(session.timePlayed())), 250);
}
