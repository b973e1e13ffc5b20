// The buttons and the slider that go through the steps.

import { say } from "../../../app/language.js";
import { button, iconButton, select } from "../../../ui/controls.js";
import { element, setAttribute, setVariables, typedIn } from "../../../ui/dom.js";
import { stepWithin } from "./state.js";

/** @import { Actions, Recording, State } from "./state.js" */

const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000, 20_000];

/**
 * @param {State} state
 * @param {Recording} recording
 * @param {Actions} actions
 */
export function controls({ step: wanted, isPlaying, speed }, { steps }, actions) {
  const step = stepWithin(wanted, steps);
  const toggle = isPlaying
    ? iconButton("pause", say("pause"), () => actions.update({ isPlaying: false }))
    : iconButton("play", say("playSteps"), () => actions.jump(step === steps ? 0 : step + 1, true));
  // It is one button under both names, and so keeps the focus.
  toggle.dataset.key = "play";
  const speeds = select(
    SPEEDS.map((n) => [String(n), say("perSecond", { n })]),
    String(speed),
    (chosen) => actions.update({ speed: Number(chosen) }),
  );
  setAttribute(speeds, "aria-label", say("speed"));
  const oninput = (/** @type {Event} */ event) => actions.jump(Number(typedIn(event)));
  // On a small screen, the fields above leave part of the explorer out of sight.
  const onclick = () => document.querySelector(".explorer")?.scrollIntoView({ block: "nearest" });
  return element(
    "div",
    { class: "controls" },
    element(
      "div",
      { class: "track" },
      element("input", { type: "range", min: 0, max: steps, value: step, "aria-label": say("step"), oninput }),
      setVariables(element("span", { class: "count" }, `${step} / ${steps}`), { digits: String(steps).length }),
      speeds,
    ),
    element(
      "div",
      { class: "keys", onclick },
      iconButton("first", say("firstStep"), () => actions.jump(0)),
      iconButton("back", say("stepBack"), () => actions.stepBy(-1)),
      toggle,
      iconButton("last", say("lastStep"), () => actions.jump(steps)),
      button(say("stepForward"), () => actions.stepBy(1), "primary", { "aria-disabled": step === steps }),
    ),
  );
}
