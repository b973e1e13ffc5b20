// Asks for programs, and shows what came of them.

import { excerpt, say } from "../../../app/language.js";
import { activityLine } from "../../../ui/activity.js";
import { button, field, row } from "../../../ui/controls.js";
import { element, typedIn } from "../../../ui/dom.js";
import { download, filesButton } from "../../../ui/files.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { chosenFiles } from "../dropped.js";
import { form, submitButton } from "../forms.js";
import { unlessDamaged } from "../run.js";
import { hasPython } from "./grader.js";
import { classReport, programReport } from "./reports.js";

/**
 * @import { Grader } from "./grader.js"
 * @import { Grading } from "./state.js"
 */

/** @type {(source: string, grader: Grader) => HTMLElement} */
function programForm(source, grader) {
  const open = (/** @type {File[]} */ files) => grader.gradeFiles(chosenFiles(files));
  const oninput = (/** @type {Event} */ event) => grader.edit(typedIn(event));
  const placeholder = "class PuzzleState:\n    …";
  const area = element("textarea", { rows: 4, wrap: "off", required: true, value: source, placeholder, oninput });
  return form(
    () => grader.gradePasted(),
    element(
      "div",
      { class: "drop-area" },
      row(
        filesButton(say("openPrograms"), { multiple: true, accept: ".py,.ipynb" }, open),
        filesButton(say("openProgramFolder"), { webkitdirectory: true }, open),
      ),
      element("p", { class: "quiet" }, say("dropHint")),
    ),
    element("div", { class: "fields" }, field(say("pasteProgram"), area)),
    row(
      submitButton(say("testIt")),
      button(say("sampleClass"), () => grader.gradeSample()),
    ),
  );
}

/**
 * @param {Grading} grading
 * @param {number | null} opened
 * @param {Grader} grader
 */
function result(grading, opened, grader) {
  const { graded, passedOver, heading, progress, fault } = grading;
  const done = graded.flatMap((one) => one ?? []);
  const draw = () =>
    graded.length > 1 ? classReport(grading, opened, (place) => grader.open(place)) : programReport(done[0].report);
  const save = () => download("grades.csv", heading, ...done.map(({ row }) => row));
  return element(
    "div",
    { class: "lab-result card" },
    progress &&
      element(
        "div",
        { class: "waiting" },
        activityLine(progress.words, () => grader.stop()),
        element("progress", { value: progress.share, "aria-label": progress.words }),
      ),
    ...(done.length > 0 ? unlessDamaged(draw) : []),
    passedOver.length > 0 &&
      element(
        "p",
        { class: "warning" },
        say("notPython", { n: passedOver.length, names: excerpt(passedOver.join(", "), 300) }),
      ),
    element("p", { class: "ending warning", role: "status" }, fault),
    !progress &&
      graded.length > 1 &&
      row(
        button(say("saveGrades"), save),
        button(say("clearGrades"), () => grader.clear(), "plain"),
      ),
  );
}

/**
 * @param {import("./state.js").State} state
 * @param {Grader} grader
 * @returns {[form: import("../../../ui/dom.js").Child[], result: HTMLElement]}
 */
export function programScreen({ source, grading, earlier, opened }, grader) {
  const starter = button(say("saveStarter"), () => grader.saveStarter(), "plain lesser");
  const invitation = element(
    "div",
    { class: "lab-result invitation" },
    miniBoard("1 2 3/8 6 7/4 0 5"),
    element("p", {}, say("programPromise")),
  );
  // Another tab may have changed the pasted program since this one's was graded.
  const isCurrent = grading && (grading.source ?? source) === source;
  return [
    [
      element("p", { class: "quiet" }, say("programIntro")),
      hasPython ? programForm(source, grader) : element("p", { class: "warning" }, say("noPython")),
      starter,
      earlier && button(say("earlierGrades"), () => grader.showEarlier(), "plain lesser"),
    ],
    isCurrent ? result(grading, opened, grader) : invitation,
  ];
}
