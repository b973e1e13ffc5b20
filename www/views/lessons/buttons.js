// The buttons under a lesson's board. The same three take on new jobs as a board begins and ends.

import { say } from "../../app/language.js";
import { nextAsking } from "../../ui/coach/asking.js";
import { element, setText } from "../../ui/dom.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Lessons, Rust } from "../../engine/types.js"
 * @typedef {[label: Words, change: (lessons: Lessons) => void, look?: "primary" | "idle"]} Offer
 */

/**
 * What may be done now, the likeliest first.
 * @param {Rust.LessonView} view
 * @param {() => void} play Goes to Play with a 4×4.
 * @returns {Offer[]}
 */
function offers({ lesson, coaching, isExample, isDone, canUndo, passed, needed, next }, play) {
  /** @type {Offer[1][]} */
  const [practise, watch] = [(lessons) => lessons.practise(), (lessons) => lessons.watchExample()];
  if (isExample && isDone)
    return [
      [say("tryIt"), practise, "primary"],
      [say("again"), watch],
    ];
  if (isExample)
    return [
      coaching?.isShowing
        ? [say("stop"), (lessons) => lessons.stopShowing()]
        : [say("showMe"), (lessons) => lessons.show(), "primary"],
      [say("tryIt"), practise],
    ];
  if (isDone && passed < needed)
    return [
      [say("nextBoard"), practise, "primary"],
      [say("example"), watch],
    ];
  if (isDone)
    return [
      next ? [say("nextLesson"), (lessons) => lessons.open(next), "primary"] : [say("playFour"), play, "primary"],
      lesson === "whole" ? [say("playFour"), play] : [say("anotherBoard"), practise],
    ];
  if (!coaching)
    return [
      [say("answerYes"), (lessons) => lessons.answer(true)],
      [say("answerNo"), (lessons) => lessons.answer(false)],
      [say("example"), watch],
    ];
  const [label, method] = nextAsking(coaching);
  return [
    [label, (lessons) => lessons[method]()],
    [say("undo"), (lessons) => lessons.undo(), canUndo ? undefined : "idle"],
    [say("example"), watch],
  ];
}

/**
 * @param {(change: Offer[1]) => void} act
 * @param {() => void} play
 */
export function lessonButtons(act, play) {
  const buttons = Array.from({ length: 3 }, () => element("button"));
  const root = element("div", { class: "lesson-buttons" }, ...buttons);
  let [stage, areNew] = ["", false];
  return {
    root,
    /** @param {Rust.LessonView} view */
    show(view) {
      const [offered, now] = [offers(view, play), [view.lesson, view.isExample, view.isDone].join()];
      if (now !== stage) {
        [stage, areNew] = [now, true];
        if (root.matches(":focus-within")) buttons[0].focus();
      }
      for (const [index, button] of buttons.entries()) {
        button.hidden = index >= offered.length;
        if (button.hidden) continue;
        const [label, change, look] = offered[index];
        setText(button, label);
        button.onclick = ({ detail: clicks }) => {
          // The second half of a double click was meant for the button that stood here before.
          if (areNew && clicks > 1) return;
          areNew = false;
          act(change);
        };
        button.classList.toggle("primary", look === "primary");
        button.ariaDisabled = String(look === "idle");
      }
    },
  };
}
