// The settings for what is on the tiles.

import { say } from "../../../app/language.js";
import { button, row } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element, setText } from "../../../ui/dom.js";
import { fileButton } from "../../../ui/files.js";
import { openPicture } from "../../../ui/picture-file.js";
import { shrink } from "../pictures/photo.js";
import { DRAWINGS, drawing } from "../pictures/pictures.js";
import { toggle } from "./setting.js";

/**
 * @param {import("../../../app/settings.js").Settings} settings
 * @param {import("../pictures/pictures.js").Pictures} pictures
 */
export function tileSettings(settings, pictures) {
  const status = element("p", { role: "status" });
  const numbers = toggle(settings, "numbers");
  const photo = element("img", { alt: "" });

  /**
   * @param {"none" | "photo" | typeof DRAWINGS[number]} value
   * @param {Element} face
   */
  function option(value, face) {
    const onclick = () => {
      settings.choose("picture", value);
      report();
    };
    return element("button", { value, "aria-label": say(value), title: say(value), onclick }, face);
  }

  const own = option("photo", photo);
  const options = [
    option("none", element("span", { class: "digits", "aria-hidden": "true" })),
    ...DRAWINGS.map((name) => option(name, element("img", { src: drawing(name), alt: "" }))),
    own,
  ];
  const remove = button(say("removePhoto"), () => pictures.setPhoto(null).then(() => report()));

  /**
   * @param {import("../../../app/language.js").Words} [words]
   * @param {string} [tone]
   */
  function report(words = say("pictureStays"), tone = "quiet") {
    setText(status, words);
    status.className = tone;
    for (const option of options) option.ariaPressed = String(option.value === pictures.showing);
    numbers.hidden = pictures.showing === "none";
    own.hidden = remove.hidden = !pictures.photo;
    if (pictures.photo) photo.src = pictures.photo;
  }

  /** @param {File} file */
  async function usePhoto(file) {
    const opened = await openPicture(file, shrink);
    if ("refusal" in opened) report(opened.refusal, "warning");
    else if (await pictures.setPhoto(opened.made)) report(say("pictureSet"));
    else report(say("pictureNotKept"), "warning");
  }

  report();
  pictures.ready.then(() => report());
  return [
    element("h3", {}, say("tiles")),
    element("div", { class: "gallery" }, ...options),
    numbers,
    row(fileButton(say("usePhoto"), "image/*", usePhoto), remove),
    status,
  ];
}

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../pictures/pictures.js").Pictures} pictures
 */
export function openPictures({ settings }, pictures) {
  openDialog(say("picturesTitle"), ...tileSettings(settings, pictures).slice(1));
}
