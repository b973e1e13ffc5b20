// The tabs of "Your games", and what one shows while it is empty.

import { say } from "../../../app/language.js";
import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { tray } from "../dialogs/choices.js";

/**
 * @import { Game } from "./stored.js"
 * @typedef {typeof TABS[number]} Tab
 * @typedef {"seconds" | "moves" | "tilesPerSecond"} Measure
 *
 * @typedef {object} Query What is to be read from the stored games.
 * @property {Tab} tab
 * @property {string | undefined} kind The key of the kind of game whose records are wanted.
 * @property {number} skipped How many of its games come before the page that shows.
 * @property {number} mostRecent How many recent games to list.
 *
 * @typedef {object} Actions What a tab can ask of the dialog.
 * @property {(change: Partial<Query>) => unknown} ask
 * @property {(measure: Measure) => void} plot
 * @property {(game: Game) => void} watch
 * @property {(game: Game) => void} takeUp
 * @property {(game: Game) => void} remove
 * @property {(categories: string[]) => void} removeBests
 * @property {(begin: (state: import("../../../engine/types.js").PlayState) => unknown) => void} play
 */

const TABS = /** @type {const} */ (["records", "recent", "backup"]);

/**
 * @param {Tab} chosen
 * @param {(tab: Tab) => unknown} choose
 * @param {import("../../../ui/dom.js").Child[]} content
 */
export function tabs(chosen, choose, content) {
  const buttons = TABS.map((tab, place) =>
    button(say(`${tab}Tab`), () => choose(tab), tab === chosen ? "toggle" : undefined, {
      id: `${tab}-tab`,
      role: "tab",
      "aria-selected": String(tab === chosen),
      tabindex: tab !== chosen && -1,
      onkeydown(/** @type {KeyboardEvent} */ { key }) {
        const step = { ArrowLeft: TABS.length - 1, ArrowRight: 1 }[key];
        if (!step) return;
        const next = TABS[(place + step) % TABS.length];
        document.getElementById(`${next}-tab`)?.focus();
        choose(next);
      },
    }),
  );
  return [
    element("div", { class: "option-bar", role: "tablist" }, ...buttons),
    element("div", { class: "stack", role: "tabpanel", "aria-labelledby": `${chosen}-tab` }, ...content),
  ];
}

/**
 * @param {import("../../../app/language.js").Words} title
 * @param {import("../../../app/language.js").Words} text
 * @param {Actions} actions
 */
export const invitation = (title, text, actions) =>
  element(
    "div",
    { class: "no-games" },
    tray([1, 2, 3, 4, 0, 5, 7, 8, 6]),
    element("b", {}, title),
    element("p", {}, text),
    button(say("playAGame"), () => actions.play((state) => state.view().isSolved && state.shuffle()), "primary"),
  );
