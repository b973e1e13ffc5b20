// Asks for a problem set, and shows it as a sheet to hand out.

import { say } from "../../../../app/language.js";
import { goalName } from "../../../../app/words.js";
import { position } from "../../../../engine/game.js";
import { button, checkbox, field, row } from "../../../../ui/controls.js";
import { element, typedIn } from "../../../../ui/dom.js";
import { download } from "../../../../ui/files.js";
import { miniBoard } from "../../../../ui/mini-board.js";
import { drawnFor } from "../../../../ui/patch.js";
import { submitButton } from "../../forms.js";
import { isSameSet, RANGES } from "../set.js";
import { card, footer, formCard, heading, requiredGoal } from "./parts.js";

/** @import { Draw } from "./parts.js" */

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
      row(...requiredGoal(state.form.goal, (goal) => flow.editForm({ goal }))),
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
      heading(say("setName", { n: key.answers.length, distance: problems.distance })),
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
