// The field for a class's answers. Files, and a list so long that laying it out would freeze the page, are only named.

import { say } from "../../../app/language.js";
import { button, field, select } from "../../../ui/controls.js";
import { element, setChildren, setText } from "../../../ui/dom.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Sheet } from "./opening.js"
 * @typedef {object} Held
 * @property {string} text The list, as it may have been corrected.
 * @property {Sheet[]} sheets Those of the file that it came from.
 * @property {number} sheet Which of them it is.
 * @property {Rust.Submission[] | null} files In place of a list.
 */

const MOST_SHOWN = 100_000;

/** @type {Held} */
const NOTHING = { text: "", sheets: [], sheet: 0, files: null };

/**
 * @param {() => void} onchange
 * @param {() => void} onanother Called before another class takes this one's place.
 */
export function listField(onchange, onanother) {
  let held = NOTHING;
  const area = element("textarea", {
    rows: 5,
    wrap: "off",
    required: true,
    placeholder: "name,board,moves\nA,1 0 3/4 2 6/7 5 8,DDR",
    oninput: () => hold({ ...(area.value ? held : NOTHING), text: area.value }),
    onpaste,
    onbeforeinput: leaveIfAllSelected,
  });
  const typed = field(say("classList"), area);
  const name = element("span");
  const named = element("p", { class: "long-list" }, name, button(say("removeList"), remove));
  const menu = select([], "", (sheet) => {
    onanother();
    showSheet(held.sheets, Number(sheet));
  });
  const sheetField = field(say("sheetToMark"), menu);

  function leaveIfAllSelected() {
    if (area.selectionEnd - area.selectionStart < area.value.length) return;
    onanother();
    held = NOTHING;
  }

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    leaveIfAllSelected();
    hold({ ...held, text: area.value.slice(0, area.selectionStart) + pasted + area.value.slice(area.selectionEnd) });
  }

  function remove() {
    onanother();
    hold(NOTHING);
    area.focus();
  }

  /**
   * @param {Sheet[]} sheets
   * @param {number} sheet
   */
  const showSheet = (sheets, sheet) => hold({ text: sheets[sheet].text, sheets, sheet, files: null });

  /** @param {Held} next */
  function hold(next) {
    held = next;
    render();
    onchange();
  }

  function render() {
    const { text, sheets, sheet, files } = held;
    const isNamed = files !== null || text.length > MOST_SHOWN;
    const shown = isNamed ? "" : text;
    // Setting it anew would move the caret.
    if (area.value !== shown) area.value = shown;
    [typed.hidden, area.disabled, named.hidden] = [isNamed, isNamed, !isNamed];
    const listName = sheets[sheet]?.name ?? say("pastedList");
    setText(name, files ? say("filesOpened", { n: files.length }) : say("longList", { name: listName }));
    setChildren(menu, ...sheets.map(({ name }, value) => element("option", { value }, name)));
    [menu.value, sheetField.hidden] = [String(sheet), sheets.length < 2];
  }

  render();
  return {
    root: element("div", { class: "stack" }, sheetField, typed, named),
    showSheet,
    /** @param {Rust.Submission[]} files */
    showFiles: (files) => hold({ ...NOTHING, files }),
    read: () => held,
    /** What is stored, which is nothing if it is empty. A sheet's text is there once. */
    fields: () =>
      (held.text || held.files) && { ...held, text: held.text === held.sheets[held.sheet]?.text ? null : held.text },
    /** @param {import("../../../app/store/store.js").Entry} fields */
    show(fields) {
      const [sheets, files] = [fields.sheets, fields.files].map((list) => (Array.isArray(list) ? list : null));
      const sheet = Number(fields.sheet) || 0;
      hold({ text: String(fields.text ?? sheets?.[sheet]?.text ?? ""), sheets: sheets ?? [], sheet, files });
    },
  };
}
