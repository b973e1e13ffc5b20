// Draws the explorer's state.

import { say } from "../../../app/language.js";
import { activityLine } from "../../../ui/activity.js";
import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { kept } from "../../../ui/patch.js";
import { controls } from "./controls.js";
import { exportButtons } from "./exports.js";
import { frontier } from "./frontier.js";
import { nodeDetails } from "./node.js";
import { pseudocode } from "./pseudocode.js";
import { family, sentence } from "./step.js";

/**
 * @import { Actions, Panel, Recording, State } from "./state.js"
 * @import { TreeView } from "./tree/view.js"
 * @typedef {[Panel, tab: import("../../../words/keys.js").Key, content: import("../../../ui/dom.js").Child[]]} Tabbed
 */

/** As in explorer.css: where a panel stands beside the tree, and so takes none of its room. */
export const SIDE_BY_SIDE = "(min-width: 34rem) and (orientation: landscape)";

/**
 * @param {State} state
 * @param {Recording} recording
 * @param {Actions} actions
 * @param {TreeView} canvas
 */
function explorer(state, recording, actions, canvas) {
  const { tree, moment, selected } = recording;
  canvas.show(tree, moment.step, selected.node.id);
  /** @type {Tabbed[]} */
  const panels = [
    ["neighbours", "neighboursTab", [family(recording, actions)]],
    ["list", moment.bound === null ? "listTab" : "pathTab", frontier(recording, actions)],
    ["code", "codeTab", pseudocode(recording)],
    ["node", "nodeTab", nodeDetails(recording)],
    ["save", "saveTab", exportButtons(state, recording, actions)],
  ];
  const front = state.panel ?? (matchMedia(SIDE_BY_SIDE).matches ? "neighbours" : null);
  const tab = (/** @type {Tabbed} */ [panel, label]) =>
    button(say(label), () => actions.update({ panel: panel === front ? null : panel }), "plain", {
      "aria-pressed": String(panel === front),
    });
  // Those with no buttons take the focus themselves, so that keys can scroll them.
  const panel = (/** @type {Tabbed} */ [name, , content]) =>
    element(
      "div",
      { class: `${name}-panel panel`, "data-front": name === front, tabindex: /code|node/.test(name) && 0 },
      ...content,
    );
  return element(
    "div",
    { class: "explorer", inert: state.progress !== null },
    element(
      "div",
      { class: "step", tabindex: 0 },
      element("h3", {}, say("stepNumber", { n: moment.step })),
      // A screen reader couldn't keep up with playback.
      element("p", { id: "sentence", "aria-live": state.isPlaying ? "off" : "polite" }, sentence(recording, state)),
    ),
    kept(canvas.root),
    controls(state, recording, actions),
    element("div", { class: "panel-tabs" }, ...panels.map(tab)),
    ...panels.map(panel),
  );
}

/**
 * @param {State} state
 * @param {Actions} actions
 * @param {TreeView} canvas It does its own drawing.
 */
export function screen(state, actions, canvas) {
  const { progress, message, recording } = state;
  return [
    element("p", { id: "search-note", class: message?.isFault ? "warning" : "quiet", role: "status" }, message?.words),
    progress !== null && activityLine(say("recording", { n: progress }), () => actions.stop()),
    recording && explorer(state, recording, actions, canvas),
  ];
}
