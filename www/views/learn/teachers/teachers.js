// For teachers: make a problem set, hand it out, bring in the answers, and see the marks.

import { loadWords, say } from "../../../app/language.js";
import { activityLine } from "../../../ui/activity.js";
import { iconButton } from "../../../ui/controls.js";
import { element, loadStyles } from "../../../ui/dom.js";
import { takeDrops } from "../../../ui/files.js";
import { loadListStyles } from "../../../ui/saved-list.js";
import { droppedFiles } from "../dropped.js";
import { hasAnswers } from "./class.js";
import { Flow } from "./flow.js";
import { answersScreen } from "./screens/answers.js";
import { marksScreen, sampleScreen } from "./screens/marks.js";
import { columnsScreen, rulesScreen } from "./screens/questions.js";
import { handoutScreen, setScreen } from "./screens/set.js";
import { startScreen } from "./screens/start.js";

/** @import { State } from "./flow.js" */

const STEPS = /** @type {const} */ (["set", "handout", "answers", "marks"]);

/** Each screen, and the number of the step that it belongs to. */
const SCREENS = {
  start: { step: 0, draw: startScreen },
  set: { step: 1, draw: setScreen },
  handout: { step: 2, draw: handoutScreen },
  answers: { step: 3, draw: answersScreen },
  columns: { step: 3, draw: columnsScreen },
  rules: { step: 3, draw: rulesScreen },
  marks: { step: 4, draw: marksScreen },
  sample: { step: 4, draw: sampleScreen },
};

/** The tab's words and styles, which must have come before it is made. */
export const loadTeachers = () =>
  Promise.all([loadWords("teachers"), loadListStyles(), loadStyles(new URL("teachers.css", import.meta.url))]);

/**
 * Where the teacher is, and a way to each step that has something to show.
 * @param {State} state
 * @param {Flow} flow
 */
function stepBar({ screen, isMade, answers }, flow) {
  const canOpen = { set: true, handout: isMade, answers: true, marks: hasAnswers(answers) };
  const steps = STEPS.map((step, place) => {
    const isCurrent = SCREENS[screen].step === place + 1;
    const onclick = () => screen === step || (isCurrent && screen === "sample") || flow.go(step);
    return element(
      "button",
      { class: "plain", "aria-current": isCurrent && "step", disabled: !canOpen[step] && !isCurrent, onclick },
      element("span", { class: "token", "aria-hidden": "true" }, place + 1),
      say(`${step}Step`),
    );
  });
  const back = screen !== "start" && iconButton("back", say("toOverview"), () => flow.go("start"));
  return element("nav", { class: "teaching-steps", "aria-label": say("teachingSteps") }, back, ...steps);
}

/**
 * @param {State} state
 * @param {Flow} flow
 */
const render = (state, flow) => [
  stepBar(state, flow),
  ...SCREENS[state.screen].draw(state, flow),
  state.progress && activityLine(state.progress, () => flow.stop()),
];

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../../../engine/types.js").Library} library
 * @param {() => void} onchange Called when a link to the tab would differ.
 * @returns {import("../tab.js").Tab}
 */
export function teachersTab(app, library, onchange) {
  const flow = new Flow(app, library, render, onchange);
  takeDrops(flow.root, (_, all) => flow.openFiles(droppedFiles(all)));
  return {
    root: flow.root,
    fields: () => (flow.state.screen === "handout" ? flow.state.form : {}),
    enter: (link) => flow.enter(link),
    leave: () => flow.cancel(),
  };
}
