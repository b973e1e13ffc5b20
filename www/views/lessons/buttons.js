// The buttons under a lesson's board. They keep their places, so that the focus stays as they change.

import { nextAsking } from "../../ui/coach/asking.js";
import { element, setText } from "../../ui/dom.js";
import { say } from "./words.js";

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
function offers({ coaching, isExample, isDone, canUndo, passed, needed, next }, play) {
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
      [say("anotherBoard"), practise],
    ];
  if (!coaching)
    return [
      [say("yes"), (lessons) => lessons.answer(true)],
      [say("no"), (lessons) => lessons.answer(false)],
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
  return {
    root: element("div", { class: "lesson-buttons" }, ...buttons),
    /** @param {Rust.LessonView} view */
    show(view) {
      const offered = offers(view, play);
      for (const [index, button] of buttons.entries()) {
        button.hidden = index >= offered.length;
        if (button.hidden) continue;
        const [label, change, look] = offered[index];
        setText(button, label);
        button.onclick = () => act(change);
        button.classList.toggle("primary", look === "primary");
        button.ariaDisabled = String(look === "idle");
      }
    },
  };
}
