// Under the board: the buttons of a game, the lab sheet's others, and the rarer ones under More.

import { say } from "../../../app/language.js";
import { button, icon } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Actions } from "../actions.js"
 */

/**
 * Not `disabled`, which would drop the focus.
 * @param {boolean} isOfUse
 */
const enabled = (isOfUse) => ({ "aria-disabled": String(!isOfUse) });

/**
 * @param {Rust.View} view
 * @param {Actions} actions
 */
export function mainButtons({ isSolved, win, canUndo, canRedo }, actions) {
  /** @param {"shuffle" | "hint" | "undo" | "redo" | "solve"} id */
  const key = (id, attributes = {}) =>
    element("button", { id, onclick: actions[id], ...attributes }, icon(id), say(id));
  return element(
    "div",
    { class: "actions" },
    key("shuffle", { class: isSolved && !win && "primary" }),
    key("hint"),
    key("undo", enabled(canUndo)),
    key("redo", enabled(canRedo)),
    key("solve"),
  );
}

/**
 * @param {Rust.View} view
 * @param {Actions} actions
 * @param {boolean} isOpen
 * @param {(isOpen: boolean) => void} setOpen
 */
export function otherButtons({ canRestart }, actions, isOpen, setOpen) {
  /** @type {(id: string, label: Parameters<typeof say>[0], action: () => unknown, attributes?: {}) => HTMLElement} */
  const item = (id, label, action, attributes) => {
    // The menu shuts first, so that a dialog gives the focus back to More.
    const choose = () => [setOpen(false), action()];
    return button(say(label), choose, "plain", { id, ...attributes });
  };
  const opener = { id: "more", "aria-expanded": String(isOpen), "aria-controls": "menu" };
  return element(
    "div",
    { class: "extras" },
    button(say("reset"), actions.reset, "plain", { id: "reset" }),
    button(say("compare"), actions.compare, "plain", { id: "compare" }),
    button(say("more"), () => setOpen(!isOpen), "plain opens", opener),
    element(
      "div",
      { id: "menu", class: "menu", hidden: !isOpen },
      item("restart", "restart", actions.restart, enabled(canRestart)),
      item("your-games", "yourGames", actions.openRecent),
      item("enter", "enterBoard", actions.openEnter),
      item("share-board", "shareBoard", actions.openShare),
      item("study", "study", actions.study),
      item("open-commands", "commands", actions.openCommands),
    ),
  );
}
