// The console's screens, one after another.

import { say } from "../../../app/language.js";
import { element, setVariables } from "../../../ui/dom.js";
import { drawnFor } from "../../../ui/patch.js";

/** @typedef {{ text: string }} Screen An object, so that two with the same text are told apart. */

/** A run of lines that draw a board or a table, which wrapping would break. */
const DRAWING = /((?:^.*[│║┐┘┤╗╝═].*\n)+)/m;
/** A wider drawing would be too small to read if it were fitted to a phone, so it scrolls. */
const MOST_FITTED = 46;

/** Each is sized by its own width, so that a board isn't shrunk for a table's sake. @param {string} text */
function drawing(text) {
  const characters = text.split("\n").reduce((most, line) => Math.max(most, line.length), 0);
  const scrolls = characters > MOST_FITTED;
  return setVariables(element("samp", { tabindex: scrolls && 0 }, text), { characters });
}

/** @param {Screen} screen */
function drawScreen({ text }) {
  const lines = (/** @type {string} */ part) => (part.match(/.*\n/g) ?? []).map((line) => element("span", {}, line));
  const parts = `${text}\n`.split(DRAWING).flatMap((part, index) => (index % 2 ? drawing(part) : lines(part)));
  return element("span", {}, ...parts);
}

/** @param {Screen[]} screens */
export const transcript = (screens) =>
  element(
    "pre",
    { class: "transcript", role: "log", tabindex: 0, lang: "en", "aria-label": say("commands") },
    ...screens.map((screen) => drawnFor(screen, () => drawScreen(screen))),
  );
