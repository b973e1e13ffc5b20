// Ways to take a search away: its trace, its picture, and a frame for slides.

import { language, say } from "../../../app/language.js";
import { copy } from "../../../ui/clipboard.js";
import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { markup } from "../../../ui/embed-code.js";
import { download } from "../../../ui/files.js";
import { linkFor } from "../address.js";
import { treeSvg } from "./tree/svg.js";

/** @import { Actions, Recording, State } from "./state.js" */

const CSV_STEPS_AT_ONCE = 10_000;

/** @param {Recording} recording */
async function saveTrace({ job, steps }) {
  const parts = [];
  for (let first = 0; first < steps; first += CSV_STEPS_AT_ONCE)
    parts.push(await job.trace(first, first + CSV_STEPS_AT_ONCE));
  download("trace.csv", ...parts);
}

/**
 * @param {State} state
 * @param {Recording} recording
 * @param {Actions} actions
 */
export function exportButtons({ copied }, recording, actions) {
  const { search, tree, moment } = recording;
  const link = (/** @type {Record<string, string>} */ more) =>
    linkFor({ board: search.board, goal: search.goal, ...more, ...actions.linkFields() });
  async function copyFrame() {
    const src = link({ view: "explorer", lang: language() });
    const frame = { src, title: say("explorer")(), width: "730", height: "420", style: "max-width: 100%" };
    actions.update({ copied: await copy(markup("iframe", frame)) });
  }
  return [
    button(say("saveTrace"), () => saveTrace(recording).catch((error) => actions.fail(error)), "plain"),
    button(say("saveTree"), () => download("tree.svg", treeSvg(tree, moment.step)), "plain"),
    button(say("copyEmbed"), copyFrame, "plain"),
    element("p", { role: "status" }, copied),
  ];
}
