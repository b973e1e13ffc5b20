// Each algorithm's pseudocode, with the lines that a step ran lit.

import { say } from "../../../app/language.js";
import { element, setVariables } from "../../../ui/dom.js";

/** @param {import("./state.js").Recording} recording */
export function pseudocode({ moment: { step, node, isGoal, isCutOff, dropped, neighbours }, told }) {
  const events =
    step === 0
      ? ["start"]
      : [
          "take",
          node.g === 0 && "round",
          isGoal && "goal",
          isCutOff && "cut",
          dropped > 0 && "drop",
          ...neighbours.map(({ fate }) => fate),
        ];
  const lines = told.code.map(([depth, words, litBy]) =>
    setVariables(
      element("li", { "aria-current": litBy && events.includes(litBy) && "step" }, say(words, told.values)),
      { depth },
    ),
  );
  return [element("h3", {}, say("pseudocode")), element("ol", { class: "code" }, ...lines)];
}
