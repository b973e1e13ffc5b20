// What the screens between a photo and its steps share: a question, a board, and the way on.

import { say } from "../../../app/language.js";
import { button } from "../../../ui/controls.js";
import { element, setText } from "../../../ui/dom.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @typedef {object} Kit What each screen is given.
 * @property {import("../session.js").Session} session
 * @property {import("./album.js").Album} album
 * @property {ReturnType<typeof import("./looking.js").looking>} look
 */

/**
 * @param {import("../session.js").Session} session
 * @param {HTMLElement} board
 * @param {HTMLElement[]} controls
 */
export function screen(session, board, ...controls) {
  const heading = element("h2", { tabindex: -1 });
  const status = element("p", { role: "status" });
  const root = element(
    "section",
    { class: "asking-of-photo" },
    heading,
    element("div", { class: "verdict" }, status),
    element("div", { class: "stage" }, board),
    ...controls,
  );
  return {
    root,
    start: heading,
    /**
     * News takes the hint's place.
     * @param {Words} question
     * @param {Words} hint
     * @param {Words | null} [warning]
     */
    ask(question, hint, warning = null) {
      setText(heading, question);
      setText(status, session.isWaiting ? say("looking") : (session.news ?? warning ?? hint));
      status.className = !session.isWaiting && (session.isRefused || warning) ? "warning" : "";
    },
  };
}

/** @param {import("../session.js").Session} session */
export const backButton = (session) => button(say("back"), () => session.amend((real) => real.goBack()));

/** @param {HTMLElement[]} buttons */
export const onward = (...buttons) => element("div", { class: "decide" }, ...buttons);
