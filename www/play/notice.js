// Short messages: the line under the board, and what only a screen reader hears.

import { byId, setText } from "../ui/dom.js";

/** @typedef {import("../i18n.js").Words | string} Message */

/**
 * @param {Message} message
 * @param {boolean} [isWarning]
 */
export function notify(message, isWarning = false) {
  setText(byId("notice"), message);
  byId("notice").classList.toggle("warning", isWarning);
}

/** @param {Message} message */
export const warn = (message) => notify(message, true);

/** @param {Message} message */
export const announce = (message) => setText(byId("announcer"), message);
