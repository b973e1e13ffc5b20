// The kind of game, the status, the counts, the history, and which buttons are of use.

import { join, say } from "../../app/language.js";
import { goalName } from "../../app/words.js";
import { layout } from "../../engine/game.js";
import { byId, element, setAttribute, setChildren, setText, setVariables } from "../../ui/dom.js";
import { miniBoard } from "../../ui/mini-board.js";
import { dailyName, dateOf } from "./days.js";
import { isSameStart } from "./session.js";
import { kindName, parInFigures } from "./words.js";

/** @import { Rust } from "../../engine/types.js" */

/**
 * What the line under the board says when there is no news.
 * @param {import("./session.js").Session} session
 */
function help({ view: { day, position, start, isPaused, isSolved }, today, app }) {
  if (isPaused) return say("paused");
  if (day !== null)
    return say(day === today.day ? "dailyOpened" : "dailyOf", { date: dateOf(day), name: dailyName(day) });
  if (position.goal !== "ordered") return say("goalIs", { goal: goalName(position.goal) });
  if (isSolved && start === position.goalBoard) return say(today.isWon ? "inviteShuffle" : "invite");
  if (matchMedia("(hover: none)").matches) return say("touchHelp");
  return say(app.settings.get("keysMove") === "tile" ? "keyHelpTile" : "keyHelpBlank");
}

/** @param {Rust.View} view */
function drawKind({ deal, isApartFromDeal }) {
  const kind = kindName(deal);
  const label = isApartFromDeal ? say("nextDeal", { kind }) : kind;
  setText(byId("deal"), label);
  setAttribute(byId("deal"), "aria-label", say("dealLabel", { kind: label }));
}

/** @param {import("./session.js").Session} session */
function drawDaily({ view: { day }, today }) {
  setText(byId("daily"), join([dailyName(today.day), today.isWon ? "✓" : ""]));
  byId("daily").ariaCurrent = String(day === today.day);
  byId("open-calendar").hidden = day === null;
}

/** @param {Rust.View} view */
function drawScore({ position, moveCount, recentMoves, par, isSolved }) {
  const fresh = position.unsolvable ? "statusUnsolvable" : "statusSolvable";
  const unsolved = moveCount > 0 && !position.unsolvable ? "statusUnsolved" : fresh;
  setText(byId("status"), say(isSolved ? "statusSolved" : unsolved));
  byId("status").classList.toggle("solved", isSolved);
  setText(byId("move-count"), moveCount);
  setText(byId("par"), par ? parInFigures(par) : "–");
  const names = recentMoves.map((direction) => say(direction));
  byId("moves-made").hidden = moveCount === 0;
  setText(byId("last-move"), say("lastMove", { move: names.at(-1) ?? "" }));
  setText(byId("history"), join(moveCount > names.length ? ["…", ...names] : names, " → "));
}

/** @param {Rust.View} view */
function drawButtons({ isSolved, win, canUndo, canRedo, canRestart, canResume }) {
  byId("shuffle").classList.toggle("primary", isSolved && !win);
  // Not `disabled`, which would drop the focus.
  byId("undo").ariaDisabled = String(!canUndo);
  byId("redo").ariaDisabled = String(!canRedo);
  byId("restart").ariaDisabled = String(!canRestart);
  // A win offers it too.
  byId("resume").hidden = !canResume || win !== null;
}

/**
 * The usual goal goes without saying.
 * @param {Rust.Position} position
 */
function drawGoal({ goal, goalBoard }) {
  byId("goal").hidden = goal === "ordered";
  setChildren(byId("goal"), element("span", { class: "quiet" }, say("goal")), miniBoard(goalBoard));
  const { width, height } = layout(goalBoard);
  setVariables(byId("thumbnail"), { columns: width, rows: height });
  setChildren(byId("thumbnail"), goal !== "ordered" && miniBoard(goalBoard));
}

/**
 * Once the lessons are offered, the offer stays for that board.
 * @param {import("./session.js").Session} session
 * @param {Rust.View} before
 */
function drawOffer({ view, app }, before) {
  const stands = !byId("stuck").hidden && isSameStart(view, before) && !view.isSolved;
  if (view.isStuck && !stands) app.notices.announce(say("stuck"));
  byId("stuck").hidden = !view.isStuck && !stands;
}

/** @param {import("./session.js").Session} session */
export function startStatus(session) {
  const { settings } = session.app;
  const drawHelp = () => setText(byId("key-help"), help(session));
  drawGoal(session.view.position);
  settings.watch(drawHelp);
  session.watch((now, before) => {
    for (const draw of [drawKind, drawScore, drawButtons, drawHelp]) draw(now);
    drawDaily(session);
    drawOffer(session, before);
    if (now.position.goalBoard !== before.position.goalBoard) drawGoal(now.position);
  });
}
