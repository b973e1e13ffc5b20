// The parts of a list of stored work. Deleting takes one tap, and so does Undo.

import { say } from "../app/language.js";
import { ArchiveClosed } from "../app/store/archive.js";
import { button, iconOf } from "./controls.js";
import { element, loadStyles, setChildren } from "./dom.js";

/**
 * @import { Words } from "../app/language.js"
 * @import { Child } from "./dom.js"
 */

export const loadListStyles = () => loadStyles(new URL("saved-list.css", import.meta.url));

/**
 * @param {Child} title
 * @param {Child} details
 */
export const twoLines = (title, details) =>
  element("span", { class: "lines" }, element("b", {}, title), element("small", {}, details));

/**
 * @param {object} item
 * @param {string} item.key Its stored name, by which its row keeps the focus as other tabs change the list.
 * @param {Child[]} item.content
 * @param {() => unknown} item.open
 * @param {() => unknown} item.remove
 * @param {boolean} [item.isCurrent]
 */
export function savedRow({ key, content, open, remove, isCurrent }) {
  const bin = iconOf("M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5");
  const id = `saved-${key}`;
  const label = { "aria-label": say("delete"), "aria-describedby": id, title: say("delete") };
  // The next row comes under the pointer, where a second click would delete that too.
  const onclick = (/** @type {MouseEvent} */ { detail }) => detail > 1 || remove();
  return element(
    "li",
    { "data-key": key },
    element("button", { id, class: "opener", "aria-current": isCurrent && "true", onclick: () => open() }, ...content),
    element("button", { class: "plain square", ...label, onclick }, bin),
  );
}

/**
 * Draws a dialog's list again as other tabs store things. They do at every move, so one drawing serves all that wait.
 * @param {HTMLDialogElement} dialog
 * @param {() => unknown} draw
 */
export function followTabs(dialog, draw) {
  let [isBehind, isDrawing] = [false, false];
  async function catchUp() {
    isBehind = true;
    if (isDrawing) return;
    isDrawing = true;
    try {
      while (isBehind) {
        isBehind = false;
        await draw();
      }
    } finally {
      isDrawing = false;
    }
  }
  addEventListener("storage", catchUp);
  dialog.addEventListener("close", () => removeEventListener("storage", catchUp));
}

/**
 * A line that says what was deleted, with the way back. Each Undo brings back one more.
 * @param {() => unknown} redraw
 */
export function undoLine(redraw) {
  const root = element("div", { class: "undo-line", "aria-live": "polite" });
  /** @type {{ news: Words, restore: () => unknown }[]} */
  const deleted = [];

  function render() {
    const last = deleted.at(-1);
    const control = button(say("undo"), undo);
    setChildren(root, ...(last ? [element("span", {}, last.news), control] : []));
    control.focus();
  }

  async function undo() {
    await deleted.pop()?.restore();
    await redraw();
    render();
  }

  return {
    root,
    clear() {
      deleted.length = 0;
      render();
    },
    /**
     * @param {Words} news
     * @param {() => Promise<() => unknown>} remove Returns the way to bring it back.
     */
    async offer(news, remove) {
      try {
        deleted.push({ news, restore: await remove() });
        await redraw();
        render();
      } catch (error) {
        if (!(error instanceof ArchiveClosed)) throw error;
        setChildren(root, element("span", { class: "warning" }, say("archiveClosed")));
      }
    },
  };
}
