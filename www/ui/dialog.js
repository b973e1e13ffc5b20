// A modal dialog, made when it opens and removed when it closes.

import { shownDialog } from "../app/history.js";
import { say } from "../app/language.js";
import { iconButton } from "./controls.js";
import { element } from "./dom.js";
import { createView } from "./patch.js";

/**
 * Takes the place of any dialog that is open.
 * @param {import("../app/language.js").Words} title
 * @param {import("./dom.js").Child[]} children
 */
export function openDialog(title, ...children) {
  shownDialog()?.close();
  const heading = element(
    "header",
    {},
    element("h2", {}, title),
    iconButton("close", say("close"), () => dialog.close()),
  );
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { "aria-label": title, tabindex: -1, onclose: () => dialog.remove() },
    heading,
    element("div", { class: "stack" }, ...children),
  );
  document.body.append(dialog);
  dialog.showModal();
  dispatchEvent(new Event("dialogopen"));
  return dialog;
}

/**
 * A dialog that is drawn from its state.
 * @template {object} State
 * @param {import("../app/language.js").Words} title
 * @param {State} state
 * @param {(state: State) => import("./dom.js").Child[]} render
 */
export function openView(title, state, render) {
  const dialog = openDialog(title);
  const view = createView(/** @type {Element} */ (dialog.lastElementChild), state, render);
  return { dialog, view };
}
