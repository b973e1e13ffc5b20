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
  const fields = () => ({ ...bench.methodFields(), step: stepper.stepOn(bench.state.lastRead) });
  /** @type {Stepper} */
  const stepper = new Stepper(client, fields, onchange);
  return {
    root: stepper.root,
    usesSubject: true,
    fields,
    leave: () => stepper.update({ isPlaying: false }),
    recall: (place) => stepper.recall(bench.search, stepOf(place)),
    enter: (link) => (link ? stepper.open(bench.search, stepOf(link)) : stepper.show(bench.search)),
  };
}
