// The screen that shows a solution one push at a time, on the board as it stands.

import { say } from "../../app/language.js";
import { BoardView, readAloud } from "../../ui/board.js";
import { button } from "../../ui/controls.js";
import { copyMoves } from "../../ui/copy-moves.js";
import { element, setAttribute, setChildren, setText } from "../../ui/dom.js";
import { pace } from "./pace.js";
import { comingPushes, markPush, wordsFor } from "./pushes.js";

/**
 * @param {import("../../app/router.js").App} app
 * @param {import("./session.js").Session} session
 * @param {import("./pictures.js").Pictures} pictures
 */
export function stepsScreen(app, session, pictures) {
  /**
   * Where Start over was tapped, until another step is taken.
   * @type {import("../../engine/types.js").Rust.Stage | null}
   */
  let left = null;
  const count = element("h2");
  const progress = element("progress", { "aria-hidden": "true" });
  const order = element("p", { class: "order", "aria-live": "polite", "aria-atomic": "true" });
  const caption = element("p", { class: "caption", role: "status" });
  const board = new BoardView(element("div", { role: "img" }));
  const coming = element("ol", { "aria-label": say("afterThat") });
  const then = element(
    "div",
    { class: "coming" },
    element("span", { "aria-hidden": "true" }, say("afterThat")),
    coming,
  );
  const back = button(say("back"), () => go(false));
  const next = button(say("next"), () => go(true));
  const automatic = pace(app.settings, () => go(true));
  // Not in Next's place, where one tap too many would land on it.
  const another = button(say("newPuzzle"), () => session.startAnother(), "primary");
  // A double tap would undo itself.
  const again = element("button", {
    class: "plain",
    onclick: (/** @type {MouseEvent} */ { detail }) => detail > 1 || startOver(),
  });
  const lost = button(say("lost"), loseTheWay, "plain");
  const message = element("p", { class: "quiet", role: "status" });
  const copying = copyMoves(session.steps, (words) => {
    setText(message, words);
    message.scrollIntoView({ block: "nearest" });
  });
  copying.ontoggle = () => copying.scrollIntoView({ block: "nearest" });
  const root = element(
    "section",
    { class: "following" },
    element("div", { class: "progress" }, count, progress),
    element("div", { class: "instruction" }, order, caption),
    element("div", { class: "stage" }, board.root),
    element("div", { class: "ahead" }, then, another),
    element("div", { class: "pair" }, back, next),
    element("div", { class: "detours" }, automatic.root, again, lost),
    element("div", { class: "afterwords" }, copying, message),
  );

  /** @param {boolean} isForward */
  function go(isForward) {
    left = null;
    (isForward ? automatic.restart : automatic.stop)();
    session.edit((real) => real.step(isForward));
  }

  function startOver() {
    const { stage } = session.view;
    const position = left?.position ?? 0;
    left = left || !stage?.position ? null : stage;
    automatic.stop();
    session.edit((real) => real.seek(position));
  }

  function loseTheWay() {
    session.edit((real) => real.loseTheWay(), session.view.stage?.photos ? null : say("shouldStand"));
  }

  /** @param {boolean} isArriving */
  function show(isArriving) {
    const { stage } = session.view;
    if (!stage) return;
    const { made, pushes, photos, labels } = stage;
    const push = stage.coming.at(0);
    if (isArriving || session.isReplaced) left = null;
    if (!push || session.isReplaced || session.isWaiting) automatic.stop();

    board.show(stage.board, stage.seen);
    board.pieces.forEach((piece, tile) => {
      piece.querySelector("b")?.replaceChildren(String(labels[tile]));
    });
    markPush(board, push);
    board.root.classList.toggle("won", !push);
    setAttribute(board.root, "aria-label", photos ? say("yourPuzzle") : readAloud(stage.board, labels));
    const lack = pictures.dress(root, photos?.puzzle);

    setText(count, push ? say("stepOf", { step: made + 1, steps: pushes }) : say("pushCount", { n: pushes }));
    [progress.max, progress.value] = [pushes, made];
    const [where, what] = push ? wordsFor(stage, push) : ["", say("statusSolved")];
    setChildren(order, element("span", { class: "unseen" }, where), what);
    const together = push?.others.length ? say("together", { n: push.others.length + 1 }) : "";
    setText(
      caption,
      session.isWaiting ? say("looking") : (session.news ?? lack ?? (push ? together : say("youShouldHave"))),
    );
    setChildren(coming, ...comingPushes(stage));
    then.hidden = stage.coming.length < 2;

    next.ariaDisabled = String(!push);
    next.classList.toggle("primary", Boolean(push));
    another.hidden = Boolean(push);
    back.ariaDisabled = String(stage.position === 0);
    setText(again, left ? say("backToStep", { step: Math.min(left.made + 1, pushes) }) : say("startOver"));
    again.ariaDisabled = String(!left && stage.position === 0);
    copying.hidden = Boolean(photos);
    setText(message, "");
  }

  return {
    root,
    show,
    start: next,
    leave: automatic.stop,
    /** @param {KeyboardEvent} event */
    onkeydown({ key, target }) {
      if (/^Arrow(Right|Left)$/.test(key) && !(target instanceof HTMLSelectElement)) go(key === "ArrowRight");
    },
  };
}
