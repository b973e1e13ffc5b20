// The list of lessons: a row of numbers on a phone, and their names too where there is room.

import { say } from "../../app/language.js";
import { element, setChildren } from "../../ui/dom.js";

/** @import { Rust } from "../../engine/types.js" */

/**
 * @param {Rust.LessonView} first
 * @param {(lesson: Rust.Lesson) => void} open
 */
export function lessonList(first, open) {
  const items = first.lessons.map(([lesson], index) => {
    const state = element("span", { class: "unseen" });
    const parts = [element("b", {}, index + 1), " ", element("span", { class: "name" }, say(`${lesson}Name`)), " "];
    return { state, button: element("button", { class: "plain", onclick: () => open(lesson) }, ...parts, state) };
  });
  const list = element("ol", {}, ...items.map(({ button }) => element("li", {}, button)));
  return {
    root: element("nav", { "aria-label": say("lessons") }, list),
    /** @param {Rust.LessonView} view */
    show(view) {
      for (const [index, [lesson, isPassed]] of view.lessons.entries()) {
        const { button, state } = items[index];
        button.ariaCurrent = lesson === view.lesson ? "step" : "false";
        button.classList.toggle("passed", isPassed);
        setChildren(state, isPassed && say("lessonPassed"));
      }
    },
  };
}
