// Asks how a numbered puzzle ends: where its blank belongs, or which goal it has.

import { explain } from "../../app/errors.js";
import { join, say } from "../../app/language.js";
import { goalName } from "../../app/words.js";
import { button, checkbox } from "../../ui/controls.js";
import { openView } from "../../ui/dialog.js";
import { element } from "../../ui/dom.js";
import { goalFields } from "../../ui/goal-field.js";
import { cellGrid } from "./cells.js";
import { smallBoard } from "./my-puzzles.js";

/**
 * @import { Kit } from "./kit.js"
 * @typedef {{ typed: string, fault: import("../../app/language.js").Words | null, isByHome: boolean }} Question
 */

/** @type {(view: import("../../engine/types.js").Rust.RealView, kit: Kit) => HTMLElement} */
export function goalButton({ ending, cells, goal, blankHome }, kit) {
  // A home that was chosen for the blank leaves the goal its usual name.
  const name = goal === "ordered" && blankHome < ending.length - 1 ? say("yourGoal") : goalName(goal);
  return element(
    "button",
    { class: "to-goal", "data-key": "goal", onclick: () => askForGoal(kit) },
    smallBoard(ending, cells.width),
    join([say("goal"), name], ": "),
  );
}

/** For a puzzle that skips a number, and so has one that the keypad lacks. @type {(view: import("../../engine/types.js").Rust.RealView, kit: Kit) => HTMLElement} */
export const highestNumberButton = ({ labels }, kit) =>
  button(say("hasHighest", { n: labels.length }), () => askForGoal(kit, true), "plain");

/** @param {Kit} kit */
function askForGoal({ session, library }, isByHome = session.state.view.isByHome) {
  const { goal } = session.state.view;
  const { dialog, view } = openView(
    say("whereBlank"),
    /** @type {Question} */ ({ typed: goal, fault: null, isByHome }),
    render,
  );
  dialog.classList.add("goal-question");
  view.update();

  /** @param {number} cell */
  function sendBlankTo(cell, isByHome = view.state.isByHome) {
    session.change((real) => real.sendBlankTo(cell, isByHome));
    view.update({ typed: session.state.view.goal, fault: null, isByHome });
  }

  /** @param {string} typed */
  function aimFor(typed) {
    try {
      const goal = typed.trim() && library.readGoal(typed);
      if (goal) session.change((real) => real.aimFor(goal));
      view.update({ typed, fault: null, isByHome: false });
    } catch (error) {
      view.update({ typed, fault: explain(error) });
    }
  }

  /** @type {(question: Question) => import("../../ui/dom.js").Child[]} */
  function render({ typed, fault, isByHome }) {
    const { ending, cells, blankHome, misfit } = session.state.view;
    const warning = fault ?? (misfit && explain(misfit));
    const homes = ending.map((tile) => ({ tile, isCurrent: tile === 0 }));
    return [
      element("p", { class: "quiet" }, say(isByHome ? "tapSkipped" : "tapHome")),
      element("div", { class: "stage" }, cellGrid(homes, cells.width, sendBlankTo)),
      checkbox(say("byHome"), isByHome, (isChecked) => sendBlankTo(blankHome, isChecked)),
      ...goalFields(typed, aimFor),
      element(
        "p",
        { class: warning ? "warning" : "quiet", role: "status" },
        warning ?? (!typed && say("typeGoalNumbers")),
      ),
      button(say("done"), () => dialog.close(), "primary"),
    ];
  }
}
