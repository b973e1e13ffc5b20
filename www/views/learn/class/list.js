// The field for a class list. A long list is only named, as laying it out would freeze the page.

import { button, field } from "../../../ui/controls.js";
import { element, setText } from "../../../ui/dom.js";
import { say } from "./words.js";

const MOST_SHOWN = 100_000;

/** @param {() => void} onchange */
export function listField(onchange) {
  let held = "";
  const area = element("textarea", {
    rows: 5,
    wrap: "off",
    required: true,
    placeholder: "name,board,moves\nA,1 0 3/4 2 6/7 5 8,DDR",
    oninput: () => (area.value.length > MOST_SHOWN ? put(area.value) : onchange()),
    onpaste,
  });
  const typed = field(say("classList"), area);
  const name = element("span");
  const named = element("p", { class: "long-list", hidden: true }, name, button(say("removeList"), remove));

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    put(area.value.slice(0, area.selectionStart) + pasted + area.value.slice(area.selectionEnd));
  }

  function remove() {
    put("");
    area.focus();
  }

  /**
   * @param {string} text
   * @param {string} [file] Its name, if it came from one.
   */
  function put(text, file) {
    const isLong = text.length > MOST_SHOWN;
    [held, area.value] = isLong ? [text, ""] : ["", text];
    [typed.hidden, area.disabled, named.hidden] = [isLong, isLong, !isLong];
    setText(name, say("longList", { name: file ?? say("pastedList") }));
    onchange();
  }

  return { root: element("div", {}, typed, named), put, read: () => held || area.value };
}
