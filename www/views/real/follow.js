// Follow-along, for someone holding a real puzzle: one big step at a time.

import { core, stepsOf } from "../engine.js";
import { say } from "../i18n.js";
import { BoardView } from "../ui/board.js";
import { button, row } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { element, setAttribute, setText } from "../ui/dom.js";
import { later, loadStyles } from "../ui/later.js";
import { ARROWS } from "../ui/path.js";
import { readAloud } from "./board.js";
import { copyMoves } from "./copy-moves.js";
import { findRoute } from "./hint.js";
import { closeResult } from "./result.js";
import { currentRoute } from "./route.js";
import { act, game, view, watch } from "./session.js";

/** @type {(() => void) | null} */
let render = null;
watch(() => render?.());
later(loadStyles("real-puzzle"));

/** @param {AbortSignal} signal Lets the screen sleep again. */
function keepAwake(signal) {
  // The browser drops the lock whenever the tab is hidden, and may refuse it on a low battery.
  const request = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
  request();
}

/** Searches from the board in play, in sight of the player, and opens on what it finds. */
export async function findAndFollow() {
  const place = element("div");
  const waiting = openDialog(say("follow"), place, element("p", { class: "quiet" }, say("stopToBegin")));
  waiting.addEventListener("close", () => currentRoute() || closeResult());
  const isFound = await findRoute(place);
  waiting.close();
  if (isFound) openFollow();
}

/** Opens on the route that the game is on. */
export function openFollow() {
  const route = currentRoute();
  if (!route) return;
  const { moves } = route.solution;
  const position = () => view.routePosition ?? 0;
  const seek = (/** @type {number} */ step) => act(() => game.seek(Math.max(0, step)), "solver");
  const resumeAt = position();
  seek(0);
  const steps = stepsOf(view.position.board, moves.join(" "));
  seek(resumeAt);

  const count = element("p", { class: "quiet" });
  const order = element("p", { class: "order", "aria-live": "polite" });
  const caption = element("p", { class: "quiet" });
  const board = new BoardView(element("div", { role: "img" }));
  const next = button("", () => (position() < steps.length ? seek(position() + 1) : dialog.close()), "primary");
  const back = button(say("back"), () => seek(position() - 1));
  const lost = button(say("lost"), async () => (await later(import("./enter.js")))?.openEnter(), "plain");
  const message = element("p", { class: "quiet", role: "status" });
  const controls = [
    element("div", { class: "pair" }, back, next),
    row(
      lost,
      copyMoves(
        () => steps,
        (words) => setText(message, words),
      ),
    ),
    message,
  ];
  const dialog = openDialog(
    say("follow"),
    count,
    order,
    caption,
    element("div", { class: "stage" }, board.root),
    ...controls,
  );
  dialog.classList.add("follow");

  const draw = () => {
    if (currentRoute() !== route) return dialog.close();
    const step = steps[position()];
    const result = step ? core.after(view.position.board, step.direction) : view.position.board;
    board.show(result, view.position.target);
    board.mark(step?.tile ?? null);
    setAttribute(board.root, "aria-label", readAloud(result));
    setText(count, say("stepOf", { step: Math.min(position() + 1, steps.length), steps: steps.length }));
    setText(
      order,
      step
        ? say("slide", { tile: step.tile, way: say(`way${step.tileDirection}`), arrow: ARROWS[step.tileDirection] })
        : say("statusSolved"),
    );
    setText(caption, say(step ? "youShouldSee" : "youShouldHave"));
    setText(next, say(step ? "next" : "done"));
    back.ariaDisabled = String(position() === 0);
  };
  render = draw;
  draw();
  next.focus();

  const closing = new AbortController();
  keepAwake(closing.signal);
  dialog.addEventListener("close", () => {
    closing.abort();
    if (render === draw) render = null;
  });
  dialog.onkeydown = ({ key }) => {
    if (key === "ArrowRight" || key === "ArrowLeft") seek(position() + (key === "ArrowRight" ? 1 : -1));
  };
}
