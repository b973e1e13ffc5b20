// The path of lessons: how far the learner has come, the one way on, and a picture of what each teaches.

import { say } from "../../app/language.js";
import { button } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";
import { medal, PICTURES, tick } from "./pictures.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @import { Actions } from "./state.js"
 */

/**
 * @param {Rust.LessonView} view
 * @param {Rust.Lesson | null} due
 * @param {Actions} actions
 */
function banner({ lessons }, due, actions) {
  const n = lessons.filter(([, isPassed]) => isPassed).length;
  const number = lessons.findIndex(([lesson]) => lesson === due) + 1;
  const label = due ? say(number === 1 ? "startLessons" : "goOnWith", { number }) : say("playFour");
  return element(
    "header",
    { class: "course-banner" },
    !due && medal(),
    element("h2", {}, say(due ? "courseName" : "courseDone")),
    element("p", {}, say(due ? "courseGist" : "hintHelps")),
    element(
      "p",
      { class: "course-progress quiet" },
      ...lessons.map(([, isPassed]) => element("i", { "data-passed": isPassed })),
      say("passedOf", { n, all: lessons.length }),
    ),
    button(label, () => (due ? actions.open(due) : actions.play()), "primary", { id: "likeliest" }),
  );
}

/**
 * @param {Rust.LessonView} view
 * @param {Actions} actions
 */
export function pathScreen(view, actions) {
  const due = view.passed < view.needed ? view.lesson : view.next;
  const stops = view.lessons.map(([lesson, isPassed], index) =>
    element(
      "li",
      { "data-passed": isPassed },
      element(
        "button",
        { "data-key": lesson, "aria-current": lesson === due && "step", onclick: () => actions.open(lesson) },
        element("span", { class: "milestone", "aria-hidden": "true" }, isPassed ? tick() : index + 1),
        PICTURES[lesson](),
        element("b", {}, say(`${lesson}Name`)),
        element("small", {}, say(`${lesson}Gist`)),
        isPassed && element("span", { class: "unseen" }, say("lessonPassed")),
      ),
    ),
  );
  return element("div", { class: "course" }, banner(view, due, actions), element("ol", {}, ...stops));
}
