// Asks for a problem set, and shows it as a sheet to hand out.

import { say } from "../../../../app/language.js";
import { goalName } from "../../../../app/words.js";
import { EXPOSED } from "../../../../engine/catalogue.js";
import { position } from "../../../../engine/game.js";
import { button, checkbox, field, row, select } from "../../../../ui/controls.js";
import { element, typedIn } from "../../../../ui/dom.js";
import { download } from "../../../../ui/files.js";
import { miniBoard } from "../../../../ui/mini-board.js";
import { drawnFor } from "../../../../ui/patch.js";
import { submitButton } from "../../forms.js";
import { exposedIn, isSameSet, RANGES } from "../set.js";
import { card, footer, formCard, heading, requiredGoal } from "./parts.js";

/** @import { Draw } from "./parts.js" */

/** Few nearer boards make A* go wrong. */
const TELLING_DISTANCE = 19;

/** @type {(form: import("../set.js").SetForm, flow: import("../flow.js").Flow) => HTMLElement} */
function exposeField({ expose, distance }, flow) {
  const choose = (/** @type {string} */ name) =>
    flow.editForm({
      expose: name || null,
      ...(name && !expose && { distance: String(Math.max(+distance, TELLING_DISTANCE)) }),
    });
  const names = EXPOSED.map(
    (name) => /** @type {[string, import("../../../../app/language.js").Words]} */ ([name, say(`expose-${name}`)]),
  );
  return field(say("expose"), select([["", say("exposeNothing")], ...names], expose ?? "", choose));
}

/** @type {Draw} */
export function setScreen(state, flow) {
  /** @type {(name: keyof typeof RANGES, label: "distance" | "boards" | "seed") => HTMLElement} */
  const number = (name, label) => {
    const [min, max] = RANGES[name];
    const oninput = (/** @type {Event} */ event) => flow.editForm({ [name]: typedIn(event) });
    const limits = { min, max, required: true, inputmode: "numeric", "aria-describedby": `${name}-hint` };
    return element(
      "div",
      { class: "hinted" },
      field(say(label), element("input", { type: "number", value: state.form[name], oninput, ...limits })),
      element("p", { class: "quiet", id: `${name}-hint` }, say(`${name}Hint`)),
    );
  };
  return [
    formCard(
      state,
      () => flow.go("handout"),
      heading(say("setTitle"), say("setLead")),
      number("distance", "distance"),
      number("count", "boards"),
      number("seed", "seed"),
      row(...requiredGoal(state.form.goal, (goal) => flow.editForm({ goal })), exposeField(state.form, flow)),
      state.form.expose && element("p", { class: "quiet" }, say("exposeHint")),
      footer(state, submitButton(say("makeSet"))),
    ),
  ];
}

/**
 * What the students get, which is all that is printed.
 * @param {import("../set.js").MadeSet} set
 */
function sheet({ problems: { goal, seed }, key: { answers } }) {
  const problems = answers.map(([board, moves], place) =>
    element("li", {}, element("b", {}, place + 1), miniBoard(board), element("code", {}, moves)),
  );
  return element(
    "div",
    { class: "stack" },
    element("p", { class: "name-line" }, say("name")),
    element(
      "div",
      { class: "instructions" },
      miniBoard(position(answers[0][0], goal).goalBoard),
      element(
        "p",
        {},
        say("instructions"),
        element("small", {}, say("setDetails", { seed: String(seed), goal: goalName(goal) })),
      ),
    ),
    element("ol", { "aria-label": say("theProblems") }, ...problems),
  );
}

/** @type {Draw} */
export function handoutScreen(state, flow) {
  const { set, form, showsKey } = state;
  if (!set || !isSameSet(set.problems, form)) return [];
  const { problems, key } = set;
  return [
    card(
      state,
      heading(say("setName", { n: key.answers.length, distance: problems.distance }), exposedIn(problems)),
      element(
        "div",
        { class: "row handing" },
        button(say("saveProblems"), () => download(`problems-seed-${problems.seed}.csv`, key.problemsCsv)),
        button(say("saveKey"), () => download(`answer-key-seed-${problems.seed}.csv`, key.keyCsv)),
        checkbox(say("showKey"), showsKey, (isOn) => flow.showKey(isOn)),
      ),
      element(
        "div",
        { class: showsKey ? "handout with-key" : "handout" },
        drawnFor(set, () => sheet(set)),
      ),
      footer(
        state,
        button(say("bringAnswers"), () => flow.collect(), "primary"),
        button(say("print"), () => print()),
      ),
    ),
  ];
}
