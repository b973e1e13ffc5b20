// The screen that shows a solution one big step at a time.

import { BoardView, readAloud } from "../../ui/board.js";
import { button } from "../../ui/controls.js";
import { copyMoves } from "../../ui/copy-moves.js";
import { element, setAttribute, setText } from "../../ui/dom.js";
import { ARROWS } from "../../ui/path.js";
import { say } from "./words.js";

/** @param {import("./session.js").Session} session */
export function stepsScreen(session) {
  const count = element("h2");
  const progress = element("progress", { "aria-hidden": "true" });
  const order = element("p", { class: "order", "aria-live": "polite" });
  const caption = element("p", { class: "caption" });
  const board = new BoardView(element("div", { role: "img" }));
  const back = button(say("back"), () => go(-1));
  const next = button(say("next"), () => go(1));
  // Not in Next's place, where one tap too many would land on it.
  const another = button(say("newPuzzle"), () => session.replace((real) => real.clear()), "primary");
  const lost = button(say("lost"), () => session.edit((real) => real.loseTheWay(), say("shouldStand")), "plain");
  const earlier = button(say("earlierPuzzle"), () => session.goBack(), "plain");
  const message = element("p", { class: "quiet", role: "status" });
  const copying = copyMoves(session.steps, (words) => {
    setText(message, words);
    message.scrollIntoView({ block: "nearest" });
  });
  copying.ontoggle = () => copying.scrollIntoView({ block: "nearest" });
  const root = element(
    "section",
    { class: "following" },
    element("div", { class: "headway" }, count, progress),
    order,
    caption,
    element("div", { class: "stage" }, board.root),
    element("div", { class: "pair" }, back, next),
    another,
    element("div", { class: "detours" }, lost, copying, message, earlier),
  );

  /** @param {number} stride */
  function go(stride) {
    const position = (session.view.stage?.position ?? 0) + stride;
    if (position >= 0) session.edit((real) => real.seek(position));
  }

  function show() {
    if (!session.view.stage) return;
    const { position, length, step, after, target } = session.view.stage;
    board.show(after, target);
    board.mark(step?.tile ?? null);
    board.root.classList.toggle("won", !step);
    setAttribute(board.root, "aria-label", readAloud(after));
    setText(count, step ? say("stepOf", { step: position + 1, steps: length }) : say("moveCount", { n: length }));
    [progress.max, progress.value] = [length, position];
    setText(
      order,
      step
        ? say("slide", { tile: step.tile, way: say(`way${step.tileDirection}`), arrow: ARROWS[step.tileDirection] })
        : say("statusSolved"),
    );
    setText(caption, say(step ? "youShouldSee" : "youShouldHave"));
    next.ariaDisabled = String(!step);
    next.classList.toggle("primary", step !== null);
    another.hidden = step !== null;
    setText(message, "");
    back.ariaDisabled = String(position === 0);
    earlier.hidden = !session.canUndo && !session.view.hasEarlier;
  }

  return { root, show, start: next, go };
}
