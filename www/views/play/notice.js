// Short messages: the line under the board, and what only a screen reader hears.

import { byId, setText } from "../ui/dom.js";

/** @typedef {import("../i18n.js").Words | string} Message */

/**
 * @param {Message} message
 * @param {"" | "warning" | "cheer"} [tone]
 */
export function notify(message, tone = "") {
  setText(byId("notice"), message);
  byId("notice").className = tone;
}

/** @param {Message} message */
export const warn = (message) => notify(message, "warning");

/** @param {Message} message */
export const announce = (message) => setText(byId("announcer"), message);
