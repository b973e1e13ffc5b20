// The status, the counts, the history, and which buttons are of use.

import { layout } from "../engine.js";
import { clock, join, say } from "../i18n.js";
import { setting, watchSettings } from "../settings.js";
import { byId, element, setChildren, setText, setVariables } from "../ui/dom.js";
import { miniBoard } from "../ui/mini-board.js";
import { timePlayed, view, watch } from "./session.js";

/** What the line under the board says when there is no news. */
function help() {
  if (view.category?.startsWith("daily")) return say("dailyOpened");
  if (view.position.goal !== "ordered") return say("goalDiffers");
  if (matchMedia("(hover: none)").matches) return say("touchHelp");
  return say(setting("keysMove") === "tile" ? "keyHelpTile" : "keyHelpBlank");
}

function render() {
  const { position, moveCount, recentMoves, isSolved } = view;
  const fresh = position.unsolvable ? "statusUnsolvable" : "statusSolvable";
  setText(
    byId("status"),
    say(isSolved ? "statusSolved" : moveCount > 0 && !position.unsolvable ? "statusUnsolved" : fresh),
  );
  byId("status").classList.toggle("solved", isSolved);
  setText(byId("move-count"), moveCount);
  setText(byId("time"), clock(view.milliseconds));

  const names = recentMoves.map((direction) => say(direction));
  setText(byId("last-move"), say("lastMove", { move: names.at(-1) ?? "–" }));
  setText(byId("history"), moveCount === 0 ? "–" : join(moveCount > names.length ? ["…", ...names] : names, " → "));

  setText(byId("key-help"), help());

  byId("shuffle").classList.toggle("primary", isSolved);
  byId("solve").classList.toggle("primary", !isSolved);
  // Not `disabled`, which would drop the focus.
  byId("undo").ariaDisabled = String(!view.canUndo);
  byId("redo").ariaDisabled = String(!view.canRedo);
  byId("restart").ariaDisabled = String(moveCount === 0 && !view.isTimed);
  byId("resume").hidden = !view.canResume;
}

/** The usual goal goes without saying. */
function renderGoal() {
  const { goal, target } = view.position;
  byId("goal").hidden = goal === "ordered";
  setChildren(byId("goal"), element("span", { class: "quiet" }, say("goal")), miniBoard(target));
  const { width, height } = layout(target);
  setVariables(byId("thumbnail"), { columns: width, rows: height });
}

export function startStatus() {
  watch((now, before) => now.position.target === before.position.target || renderGoal());
  watch(render);
  watchSettings(render);
  renderGoal();
  setInterval(() => view.isTimed && setText(byId("time"), clock(timePlayed())), 250);
}
