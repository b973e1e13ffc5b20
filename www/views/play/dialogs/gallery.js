// The choice of what is on the tiles: numbers, one of our drawings, or the player's photo.

import { say } from "../../../app/language.js";
import { button, icon, row } from "../../../ui/controls.js";
import { openView } from "../../../ui/dialog.js";
import { element } from "../../../ui/dom.js";
import { fileButton, takeDrops } from "../../../ui/files.js";
import { openPicture } from "../../../ui/picture-file.js";
import { shrink } from "../pictures/photo.js";
import { DRAWINGS, drawing } from "../pictures/pictures.js";
import { mainButton, optionButtons, tilesInOrder, tray } from "./choices.js";
import { toggle } from "./setting.js";

/** @typedef {{ news: import("../../../app/language.js").Words, tone: "quiet" | "warning" }} State */

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../pictures/pictures.js").Pictures} pictures
 */
export function openPictures({ settings }, pictures) {
  /** @type {State} */
  const calm = { news: say("pictureStays"), tone: "quiet" };

  /** @param {string} picture */
  function choose(picture) {
    settings.choose("picture", picture);
    view.update(calm);
  }

  /** @param {File} file */
  async function usePhoto(file) {
    view.update({ news: say("openingPhoto"), tone: "quiet" });
    const opened = await openPicture(file, shrink);
    if ("refusal" in opened) view.update({ news: opened.refusal, tone: "warning" });
    else if (await pictures.setPhoto(opened.made)) view.update({ news: say("pictureSet") });
    else view.update({ news: say("pictureNotKept"), tone: "warning" });
  }

  const removePhoto = () => pictures.setPhoto(null).then(() => view.update(calm));

  /** @type {(state: State) => import("../../../ui/dom.js").Child[]} */
  function render({ news, tone }) {
    const { photo, showing } = pictures;
    /** @type {(name: Parameters<typeof say>[0], face?: string) => import("./choices.js").Option} */
    const option = (name, face) => [name, say(name), tray(tilesInOrder(3), face)];
    const options = [option("none"), ...DRAWINGS.map((name) => option(name, drawing(name)))];
    if (photo) options.push(option("photo", photo));
    const invitation = element("span", { class: "add-photo" }, icon("camera"), say("usePhoto"));
    return [
      element(
        "div",
        { class: "option-cards gallery" },
        ...optionButtons(options, showing, choose),
        !photo && fileButton(invitation, "image/*", usePhoto),
      ),
      toggle(settings, "numbers"),
      photo && row(fileButton(say("otherPhoto"), "image/*", usePhoto), button(say("removePhoto"), removePhoto)),
      mainButton(say("done"), () => dialog.close(), { news, tone }),
    ];
  }

  const { dialog, view } = openView(say("picturesTitle"), calm, render);
  takeDrops(dialog, usePhoto);
  view.update();
  pictures.ready.then(() => view.update());
}
