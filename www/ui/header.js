// The bar with the four places. Its markup is in index.html, so that it shows before any script has come.

import { language, say } from "../app/language.js";
import { LANGUAGES } from "../words/languages.js";
import { byId, setAttribute, setLabel, setText } from "./dom.js";

const PLACES = /** @type {const} */ ([
  ["play", "play"],
  ["lessons", "lessonsPlace"],
  ["real", "realPuzzle"],
  ["learn", "learn"],
]);

function nextLanguage() {
  const all = Object.keys(LANGUAGES);
  return all[(all.indexOf(language()) + 1) % all.length];
}

/**
 * @param {import("../app/router.js").App} app
 * @param {() => unknown} openSettings
 */
export function startHeader({ settings, router }, openSettings) {
  for (const [place, words] of PLACES) {
    const link = /** @type {HTMLAnchorElement} */ (byId(`to-${place}`));
    setText(link, say(words));
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      // The place that is showing would be a screen for Back to stop at twice.
      if (router.wanted !== place) router.carry(place);
    };
  }
  setText(byId("language"), () => LANGUAGES[nextLanguage()].name);
  setAttribute(byId("language"), "lang", nextLanguage);
  byId("language").onclick = () => settings.choose("language", nextLanguage());
  setLabel(byId("settings"), say("settings"));
  byId("settings").onclick = openSettings;
}
