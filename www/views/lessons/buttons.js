// The buttons under a lesson's board. They take on new jobs as a board begins and ends.

import { say } from "../../app/language.js";
import { nextAsking } from "../../ui/coach/asking.js";
import { element } from "../../ui/dom.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Actions, State } from "./state.js"
 * @typedef {[label: Words, press: () => void, look?: "primary" | "idle"]} Offer
 */

/**
 * What may be done now, the likeliest first.
 * @param {State} state
 * @param {Actions} actions
 * @returns {Offer[]}
 */
function offers({ view, screen }, actions) {
  const { lesson, coaching, isExample, isDone, canUndo, passed, needed, next } = view;
  /** @type {(method: "practise" | "show" | "stopShowing" | "ask" | "undo") => () => void} */
  const does = (method) => () => actions.act((lessons) => lessons[method]());
  const watch = () => actions.act((lessons) => lessons.watchExample(), "idea");
  if (isExample && isDone)
    return [
      [say("tryIt"), does("practise"), "primary"],
      [say("again"), watch],
    ];
  if (isExample)
    return [
      screen === "idea"
        ? [say("seeHow"), () => actions.act(() => {}), "primary"]
        : coaching?.isShowing
          ? [say("stop"), does("stopShowing")]
          : [say("showMe"), does("show"), "primary"],
      [say("tryIt"), does("practise")],
    ];
  if (isDone && passed < needed)
    return [
      [say("nextBoard"), does("practise"), "primary"],
      [say("example"), watch],
    ];
  if (isDone)
    return [
      [say(next ? "nextLesson" : "finishCourse"), () => (next ? actions.open(next) : actions.toPath()), "primary"],
      lesson === "whole" ? [say("playFour"), () => actions.play()] : [say("anotherBoard"), does("practise")],
    ];
  if (!coaching)
    return [
      [say("answerYes"), () => actions.act((lessons) => lessons.answer(true))],
      [say("answerNo"), () => actions.act((lessons) => lessons.answer(false))],
      [say("example"), watch],
    ];
  const [label, method] = nextAsking(coaching);
  return [
    [label, does(method)],
    [say("undo"), does("undo"), canUndo ? undefined : "idle"],
    [say("example"), watch],
  ];
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function lessonButtons(state, actions) {
  const buttons = offers(state, actions).map(([label, press, look], index) =>
    element(
      "button",
      {
        id: index === 0 && "likeliest",
        class: look === "primary" && look,
        "aria-disabled": look === "idle",
        // The second half of a double click was meant for the button that stood here before.
        onclick: (/** @type {MouseEvent} */ { detail }) => (state.hasNewButtons && detail > 1) || press(),
      },
      label,
    ),
  );
  return element("div", { class: "lesson-buttons" }, ...buttons);
}
