// The line that shows a search at work, with its Stop button.

import { say } from "../i18n.js";
import { progress } from "../solver/searches.js";
import { button } from "./controls.js";
import { element, setText } from "./dom.js";

/** @param {() => void} stop */
export function activity(stop) {
  const text = element("p", { class: "quiet" }, say("searching"));
  const root = element("div", { class: "activity" }, text, button(say("stop"), stop));
  return {
    root,
    /** @param {import("../types.js").SearchReport} report */
    onprogress: (report) => setText(text, progress(report)),
    /** @param {import("../i18n.js").Words} words */
    say: (words) => setText(text, words),
  };
}
