// The controls for single settings. A setting's name is also that of its words.

import { say } from "../../../app/language.js";
import { checkbox, field, select } from "../../../ui/controls.js";

/** @import { Name, Settings } from "../../../app/settings.js" */

/**
 * @param {Settings} settings
 * @param {Name & Parameters<typeof say>[0]} name
 */
export function toggle(settings, name) {
  const box = checkbox(say(name), settings.get(name) === "on", (isOn) => settings.choose(name, isOn ? "on" : "off"));
  box.classList.add("on-off");
  return box;
}

/** @param {Settings} settings */
export function hintChoice(settings) {
  const menu = select(
    [
      ["auto", say("hintBySize")],
      ["method", say("hintMethod")],
      ["shortest", say("hintShortestMove")],
    ],
    settings.get("hint"),
    (value) => settings.choose("hint", value),
  );
  return field(say("hintGives"), menu);
}
