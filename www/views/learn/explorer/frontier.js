// What the search holds: the open list, or for a deepening search, its bound and its path.

import { say } from "../../../app/language.js";
import { button, facts } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { nodeButton } from "./step.js";

/** @import { Actions, Recording } from "./state.js" */

const MOST_LISTED = 192;

/**
 * @param {Recording} recording
 * @returns {Parameters<typeof facts>[0]}
 */
function counts({ moment: { step, listLength, expanded, generated, bound, round }, tree, told }) {
  if (bound === null)
    return [
      [say("open"), listLength],
      [say(told.isLimited ? "expanded" : "closed"), expanded],
      [say("generated"), generated],
    ];
  return [
    [say("bound"), bound],
    [say("round"), round + 1],
    [say("inTree"), tree.countAt(step)],
    [say("expandedInAll"), expanded],
  ];
}

/**
 * @param {Recording} recording
 * @param {Actions} actions
 */
export function frontier(recording, actions) {
  const { list, listLength, bound, isGoal, generated } = recording.moment;
  const item = (/** @type {(typeof list)[number]} */ node) => element("li", {}, nodeButton(node, recording, actions));
  return [
    element("h3", {}, say(bound === null ? "openList" : "currentPath")),
    element("div", { id: "counts" }, facts(counts(recording))),
    element("ol", { id: "open-list", class: bound === null ? "nodes" : "nodes on-path" }, ...list.map(item)),
    list.length < Math.min(listLength, MOST_LISTED) && button(say("showMore"), () => actions.listMore(), "plain"),
    // The tree shows moves before they are tried, so this count is given only as a total, with its rule.
    bound !== null && isGoal && element("p", { class: "quiet" }, say("generatedInAll", { n: generated })),
  ];
}
