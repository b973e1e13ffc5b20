// Everything behind the settings button.

import { language, say } from "../../../app/language.js";
import { button, field, select } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element } from "../../../ui/dom.js";
import { LANGUAGES } from "../../../words/languages.js";
import { choice, hintChoice, toggle } from "./setting.js";
import { tileSettings } from "./tiles.js";

/** @import { Settings } from "../../../app/settings.js" */

/** @param {Settings} settings */
const forEveryone = (settings) => [
  element("h3", {}, say("playing")),
  hintChoice(settings),
  choice(settings, "timer", { seconds: "timerSeconds", hundredths: "timerHundredths", hidden: "timerHidden" }),
  toggle(settings, "sound"),
  "vibrate" in navigator && toggle(settings, "vibration"),
  element("h3", {}, say("keys")),
  choice(settings, "keysMove", { blank: "keysBlank", tile: "keysTile" }),
  toggle(settings, "letterKeys"),
];

/** @param {Settings} settings */
const forSpeed = (settings) => [
  element("h3", {}, say("forSpeed")),
  toggle(settings, "hover"),
  toggle(settings, "trace"),
  toggle(settings, "spaceDeals"),
  element(
    "div",
    { class: "even" },
    choice(settings, "slide", { 0: "slideNone", 50: "slideFast", 100: "slideNormal", 200: "slideSlow" }),
    choice(settings, "colours", { home: "coloursHome", rows: "coloursRows", fringe: "coloursFringe" }),
  ),
];

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../pictures/pictures.js").Pictures} pictures
 * @param {() => unknown} openRecords
 */
export function openSettings({ settings, store, notices }, pictures, openRecords) {
  const erase = async () => (await notices.later(import("../../../ui/backup/erase.js")))?.openErase(store);
  const languages = select(
    Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]),
    language(),
    (code) => settings.choose("language", code),
  );
  openDialog(
    say("settings"),
    field(say("language"), languages),
    ...tileSettings(settings, pictures),
    ...forEveryone(settings),
    ...forSpeed(settings),
    element("h3", {}, say("yourData")),
    button(say("recordsAndBackup"), openRecords),
    button(say("eraseAll"), erase, "warning"),
  );
}
