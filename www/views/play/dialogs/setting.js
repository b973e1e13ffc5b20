// The control for one setting, whose name is also that of its words.

import { say } from "../../../app/language.js";
import { checkbox, field, select } from "../../../ui/controls.js";

/**
 * @import { Name, Settings } from "../../../app/settings.js"
 * @typedef {Parameters<typeof say>[0]} Key
 */

/**
 * @param {Settings} settings
 * @param {Name & Key} name
 */
export const toggle = (settings, name) =>
  checkbox(say(name), settings.get(name) === "on", (isOn) => settings.choose(name, isOn ? "on" : "off"));

/**
 * @param {Settings} settings
 * @param {Name & Key} name
 * @param {Record<string, Key>} options The words for each value.
 * @param {Key} [label]
 */
export function choice(settings, name, options, label = name) {
  const values = select(
    Object.entries(options).map(([value, key]) => [value, say(key)]),
    settings.get(name),
    (value) => settings.choose(name, value),
  );
  return field(say(label), values);
}

/** @param {Settings} settings */
export const hintChoice = (settings) =>
  choice(settings, "hint", { auto: "hintBySize", method: "hintMethod", shortest: "hintShortestMove" }, "hintGives");
