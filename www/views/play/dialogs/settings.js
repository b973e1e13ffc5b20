// Everything behind the settings button.

import { join, language } from "../../../app/language.js";
import { clock } from "../../../app/words.js";
import { button, checkbox, field, row, select, table } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element, setText } from "../../../ui/dom.js";
import { fileButton } from "../../../ui/files.js";
import { categories, readBest } from "../bests.js";
import { dateOf } from "../days.js";
import { MAX_MEGABYTES, MAX_MEGAPIXELS, removePicture, usePicture } from "../picture.js";
import { levelName } from "../words.js";
import { say } from "./words.js";

/** @import { Settings } from "../../../app/settings.js" */

/**
 * @param {Settings} settings
 * @param {"numbers" | "letterKeys"} name
 * @param {import("../../../app/language.js").Words} label
 */
const toggle = (settings, name, label) =>
  checkbox(label, settings.get(name) === "on", (isOn) => settings.choose(name, isOn ? "on" : "off"));

/** @param {Settings} settings */
function languageSection(settings) {
  /** @type {[string, string][]} */
  const names = [
    ["en", "English"],
    ["th", "ไทย"],
  ];
  return field(
    say("language"),
    select(names, language(), (name) => settings.chooseLanguage(name)),
  );
}

/** @param {Settings} settings */
function pictureSection(settings) {
  const status = element("p", { role: "status" });
  const numbers = toggle(settings, "numbers", say("numbersOnTop"));

  /** @param {"pictureStays" | Awaited<ReturnType<typeof usePicture>>} outcome */
  function report(outcome, name = "") {
    setText(status, say(outcome, { name: name.slice(0, 80), megabytes: MAX_MEGABYTES, megapixels: MAX_MEGAPIXELS }));
    status.className = outcome === "pictureStays" || outcome === "pictureSet" ? "quiet" : "warning";
    numbers.hidden = !document.body.classList.contains("has-picture");
  }

  const pick = fileButton(say("choosePicture"), "image/*", async (file) => report(await usePicture(file), file.name));
  const remove = button(say("numbersOnly"), () => {
    removePicture();
    report("pictureStays");
  });
  report("pictureStays");
  return [element("h3", {}, say("tiles")), row(pick, remove), status, numbers];
}

/** @param {Settings} settings */
function keysSection(settings) {
  const keysMove = select(
    [
      ["blank", say("keysBlank")],
      ["tile", say("keysTile")],
    ],
    settings.get("keysMove"),
    (value) => settings.choose("keysMove", value),
  );
  return [
    element("h3", {}, say("keys")),
    field(say("keysMove"), keysMove),
    toggle(settings, "letterKeys", say("letterKeys")),
  ];
}

/** @param {string} category As it is stored: `3x3:easy` or `daily:20000`. */
function categoryName(category) {
  const [kind, detail] = category.split(":");
  const parts = kind === "daily" ? [say("daily"), dateOf(Number(detail))] : [kind.replace("x", "×"), levelName(detail)];
  return join(parts, " · ");
}

function bestsSection() {
  const rows = categories().flatMap((category) => {
    const best = readBest(category);
    return best ? [[categoryName(category), best.moves, clock(best.milliseconds)]] : [];
  });
  return [
    element("h3", {}, say("bests")),
    rows.length > 0
      ? table(say("bests"), [say("game"), say("moves"), say("time")], rows)
      : element("p", { class: "quiet" }, say("noBests")),
  ];
}

/** @param {import("../../../app/router.js").App} app */
export function openSettings({ settings }) {
  openDialog(
    say("settings"),
    languageSection(settings),
    ...pictureSection(settings),
    ...keysSection(settings),
    ...bestsSection(),
  );
}
