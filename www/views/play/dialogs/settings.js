// Everything behind the settings button.

import { language, say } from "../../../app/language.js";
import { button } from "../../../ui/controls.js";
import { openView } from "../../../ui/dialog.js";
import { element } from "../../../ui/dom.js";
import { LANGUAGES } from "../../../words/languages.js";
import { choices } from "./choices.js";
import { openPictures } from "./gallery.js";
import { hintChoice, toggle } from "./setting.js";

/** @typedef {Parameters<typeof say>[0]} Key */

/** @param {import("../../../ui/dom.js").Child[]} children */
const group = (...children) => element("div", { class: "stack setting-group" }, ...children);

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../pictures/pictures.js").Pictures} pictures
 * @param {() => unknown} openRecords
 */
export function openSettings(app, pictures, openRecords) {
  const { settings, store, notices } = app;
  const erase = async () => (await notices.later(import("../../../ui/backup/erase.js")))?.openErase(store);

  /** @type {(name: import("../../../app/settings.js").Name, value: string) => void} */
  function choose(name, value) {
    settings.choose(name, value);
    view.update();
  }

  /**
   * @param {import("../../../app/settings.js").Name & Key} name
   * @param {Record<string, Key>} words For each value.
   */
  const choice = (name, words) =>
    choices(
      say(name),
      Object.entries(words).map(([value, key]) => [value, say(key)]),
      settings.get(name),
      (value) => choose(name, value),
    );

  const render = () => [
    choices(
      say("language"),
      Object.entries(LANGUAGES).map(([code, { name }]) => [code, element("span", { lang: code }, name)]),
      settings.isChosen("language") ? settings.get("language") : language(),
      (code) => choose("language", code),
    ),
    group(
      element("h3", {}, say("playing")),
      toggle(settings, "sound"),
      "vibrate" in navigator && toggle(settings, "vibration"),
      choice("timer", { seconds: "timerSeconds", hundredths: "timerHundredths", hidden: "timerHidden" }),
      hintChoice(settings),
      button(say("toPictures"), () => openPictures(app, pictures), "leads-on"),
    ),
    group(
      element("h3", {}, say("keys")),
      choice("keysMove", { blank: "keysBlank", tile: "keysTile" }),
      toggle(settings, "letterKeys"),
    ),
    element(
      "details",
      { class: "setting-group", open: settings.isForSpeed },
      element("summary", {}, say("forSpeed")),
      element(
        "div",
        { class: "stack" },
        toggle(settings, "hover"),
        toggle(settings, "trace"),
        toggle(settings, "spaceDeals"),
        choice("slide", { 0: "slideNone", 50: "slideFast", 100: "slideNormal", 200: "slideSlow" }),
        choice("colours", { home: "coloursHome", rows: "coloursRows", fringe: "coloursFringe" }),
      ),
    ),
    group(
      element("h3", {}, say("yourData")),
      button(say("recordsAndBackup"), openRecords, "leads-on"),
      button(say("eraseAll"), erase, "leads-on warning"),
    ),
  ];

  const { view } = openView(say("settings"), {}, render);
  view.update();
}
