// The place beside the board for the result of Solve, Compare or Review. It holds one at a time.

import { byId } from "../ui/dom.js";
import { watch } from "./session.js";

/**
 * @typedef {object} Result
 * @property {HTMLElement} card
 * @property {(...change: Parameters<import("./session.js").Listener>) => boolean} survives Follows a change, and says whether it still holds.
 * @property {() => void} close Ends its work.
 */

/** @type {Result | null} */
let current = null;

export function closeResult() {
  current?.close();
  current?.card.remove();
  current = null;
}

/** @param {Result} result */
export function showResult(result) {
  closeResult();
  current = result;
  byId("results").append(result.card);
}

watch((...change) => current?.survives(...change) === false && closeResult());
