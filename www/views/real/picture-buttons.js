// The ways to give a picture.

import { say } from "../../app/language.js";
import { icon } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";
import { fileButton } from "../../ui/files.js";

/**
 * The camera has a button of its own, as some phones' pickers don't offer it.
 * @param {import("../../ui/dom.js").Child} label
 * @param {(file: File) => unknown} onfile
 * @param {import("../../app/language.js").Words} [cameraName] If it is given, the camera shows only as an icon.
 */
export function pictureButtons(label, onfile, cameraName) {
  const [take, choose] = [cameraName ?? say("takePhoto"), label].map((words) => fileButton(words, "image/*", onfile));
  take.querySelector("input")?.setAttribute("capture", "environment");
  take.querySelector("span")?.classList.toggle("unseen", Boolean(cameraName));
  take.classList.add("camera");
  take.prepend(icon("camera"));
  choose.prepend(icon("picture"));
  return element("div", { class: "picture-buttons" }, take, choose);
}
