// One kind's games, the latest first, a page at a time.

import { inWords, join, say } from "../../../app/language.js";
import { goalName } from "../../../app/words.js";
import { iconButton } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { savedRow, twoLines } from "../../../ui/saved-list.js";
import { dailyName } from "../days.js";
import { stars } from "../stars/stars.js";
import { parInWords } from "../stars/words.js";
import { exactTime } from "./figures.js";

/** @import { Game } from "./stored.js" */

export const PAGE = 6;

/** @param {Game} game */
const figuresOf = ({ milliseconds, moves, par }) =>
  join([exactTime(milliseconds), say("moveCount", { n: moves.length }), parInWords(par)], " · ");

/**
 * A game in two lines, with its stars.
 * @param {Game} game
 */
export function caption(game) {
  const { began, day, goal, isWon, isHelped, isRetry, bySolver, stars: earned } = game;
  const notes = [
    day === null ? "" : dailyName(day),
    inWords(began ?? 0),
    goal === "ordered" ? "" : goalName(goal),
    isWon ? "" : say("abandoned"),
    bySolver > 0 ? say("bySolver", { n: bySolver }) : isHelped ? say("wasHelped") : "",
    isRetry ? say("wasRetry") : "",
  ];
  return [twoLines(figuresOf(game), join(notes, " · ")), earned && stars(earned)];
}

/**
 * @param {{ games: Game[], skipped: number, total: number }} page
 * @param {import("./tabs.js").Actions} actions
 */
export function gameList({ games, skipped, total }, actions) {
  if (total === 0) return [];
  const last = Math.floor((total - 1) / PAGE) * PAGE;
  /** @type {(name: Parameters<typeof iconButton>[0], label: Parameters<typeof say>[0], place: number) => Element} */
  function turner(name, label, place) {
    const control = iconButton(name, say(label), () => actions.ask({ skipped: place }));
    control.ariaDisabled = String(place === skipped);
    return control;
  }
  const range = say("pageOf", { first: skipped + 1, last: Math.min(skipped + PAGE, total), total });
  const item = (/** @type {Game} */ game) =>
    savedRow({
      key: `game/${game.id}`,
      content: caption(game),
      open: () => actions.watch(game),
      remove: () => actions.remove(game),
    });
  return [
    element("h3", {}, say("games")),
    total > PAGE &&
      element(
        "div",
        { class: "pages" },
        turner("first", "newest", 0),
        turner("back", "newer", Math.max(skipped - PAGE, 0)),
        element("span", { class: "count", "aria-live": "polite" }, range),
        turner("forward", "older", Math.min(skipped + PAGE, last)),
        turner("last", "oldest", last),
      ),
    element("ul", { class: "saved games" }, ...games.map(item)),
  ];
}
