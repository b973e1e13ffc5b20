// The settings for what is on the tiles.

import { button, row } from "../../../ui/controls.js";
import { element, setText } from "../../../ui/dom.js";
import { fileButton } from "../../../ui/files.js";
import { MAX_MEGABYTES, MAX_MEGAPIXELS, shrink } from "../pictures/photo.js";
import { DRAWINGS, drawing } from "../pictures/pictures.js";
import { toggle } from "./setting.js";
import { say } from "./words.js";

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
      report("pictureStays");
    };
    return element("button", { value, "aria-label": say(value), title: say(value), onclick }, face);
  }

  const own = option("photo", photo);
  const options = [
    option("none", element("span", { class: "digits", "aria-hidden": "true" })),
    ...DRAWINGS.map((name) => option(name, element("img", { src: drawing(name), alt: "" }))),
    own,
  ];
  const remove = button(say("removePhoto"), () => pictures.setPhoto(null).then(() => report("pictureStays")));

  /** @param {Parameters<typeof say>[0]} outcome */
  function report(outcome, name = "") {
    setText(status, say(outcome, { name: name.slice(0, 80), megabytes: MAX_MEGABYTES, megapixels: MAX_MEGAPIXELS }));
    status.className = outcome === "pictureStays" || outcome === "pictureSet" ? "quiet" : "warning";
    for (const option of options) option.ariaPressed = String(option.value === pictures.showing);
    numbers.hidden = pictures.showing === "none";
    own.hidden = remove.hidden = !pictures.photo;
    if (pictures.photo) photo.src = pictures.photo;
  }

  /** @param {File} file */
  async function usePhoto(file) {
    const shrunk = await shrink(file);
    if (typeof shrunk === "string") report(shrunk, file.name);
    else report((await pictures.setPhoto(shrunk.jpeg)) ? "pictureSet" : "pictureNotKept");
  }

  report("pictureStays");
  pictures.ready.then(() => report("pictureStays"));
  return [
    element("h3", {}, say("tiles")),
    element("div", { class: "gallery" }, ...options),
    numbers,
    row(fileButton(say("choosePicture"), "image/*", usePhoto), remove),
    status,
  ];
}
