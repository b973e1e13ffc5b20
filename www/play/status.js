// The status, the counts, the history, and which buttons are of use.

import { clock, join, say } from "../i18n.js";
import { byId, element, setChildren, setText } from "../ui/dom.js";
import { miniBoard } from "../ui/mini-board.js";
import { tick, view, watch } from "./session.js";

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
}

export function startStatus() {
  watch((now, before) => now.position.target === before.position.target || renderGoal());
  watch(render);
  setInterval(() => view.isTimed && setText(byId("time"), clock(tick())), 250);
}
