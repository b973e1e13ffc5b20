// The explorer as a tab of Learn: it turns the board, the method's fields and links into a search to step through.

import { Stepper } from "./stepper.js";

/** @param {URLSearchParams} link */
function stepOf(link) {
  const step = Number.parseInt(link.get("step") ?? "", 10);
  return Number.isNaN(step) ? null : Math.max(step, 0);
}

/**
 * @param {import("../../../engine/client.js").Client} client
 * @param {import("../tab.js").Shared} shared
 * @returns {import("../tab.js").Tab & { recall: (place: URLSearchParams) => void }}
 */
export function explorerTab(client, { bench, onchange }) {
  /** The nodes that a link says a program took, and the search that they are of. */
  let lead = { of: "", follow: /** @type {number[]} */ ([]) };
  /** @returns {import("./state.js").Search | null} */
  const search = () => {
    const own = bench.search;
    return own && lead.follow.length > 0 && lead.of === JSON.stringify(own) ? { ...own, follow: lead.follow } : own;
  };
  /** @param {URLSearchParams} link */
  function searchIn(link) {
    const follow = link.get("follow")?.match(/^\d{1,9}(\.\d{1,9})*$/)?.[0];
    lead = { of: JSON.stringify(bench.search), follow: follow?.split(".").map(Number) ?? [] };
    return search();
  }
  const fields = () => ({
    ...bench.methodFields(),
    step: stepper.stepOn(bench.state.lastRead),
    follow: search()?.follow?.join(".") ?? null,
  });
  /** @type {Stepper} */
  const stepper = new Stepper(client, fields, onchange);
  return {
    root: stepper.root,
    usesSubject: true,
    fields,
    leave: () => stepper.update({ isPlaying: false }),
    recall: (place) => stepper.recall(searchIn(place), stepOf(place)),
    enter: (link) => (link ? stepper.open(searchIn(link), stepOf(link)) : stepper.show(search())),
  };
}
