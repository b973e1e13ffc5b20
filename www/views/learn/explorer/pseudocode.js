// Each algorithm's pseudocode, with the lines that a step ran lit.

import { say } from "../../../app/language.js";
import { element, setChildren } from "../../../ui/dom.js";

/** @import { Rust } from "../../../engine/types.js" */

export function pseudocodePanel() {
  const lines = element("ol", { class: "code" });
  return {
    root: element("section", { class: "card pseudocode" }, element("h3", {}, say("pseudocode")), lines),
    /**
     * @param {Rust.ExplorerStep} moment
     * @param {number} step
     * @param {import("./algorithm-words.js").Told} told
     */
    show({ node, isGoal, isCutOff, dropped, neighbours }, step, told) {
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
      const item = (/** @type {import("./algorithm-words.js").Line} */ [depth, words, litBy]) =>
        element(
          "li",
          { class: `depth-${depth}`, "aria-current": litBy && events.includes(litBy) ? "step" : null },
          say(words, told.values),
        );
      setChildren(lines, ...told.code.map(item));
    },
  };
}
