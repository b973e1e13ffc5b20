// One kind's games, the latest first, a page at a time.

import { join } from "../../../app/language.js";
import { goalName } from "../../../app/words.js";
import { iconButton } from "../../../ui/controls.js";
import { element, setChildren, setText } from "../../../ui/dom.js";
import { dailyName, inWords } from "../days.js";
import { stars } from "../stars/stars.js";
import { parInWords } from "../stars/words.js";
import { exactTime } from "./figures.js";
import { say } from "./words.js";

/** @import { Rust } from "../../../engine/types.js" */

const PAGE = 6;

/**
 * A game in two lines, with its stars.
 * @param {Rust.Listed} game
 */
export function caption({ began, day, goal, moves, par, milliseconds, isWon, isHelped, isRetry, stars: earned }) {
  const figures = join([exactTime(milliseconds), say("moveCount", { n: moves.length }), parInWords(par)], " · ");
  const when = inWords(began, { dateStyle: "medium", timeStyle: "short" });
  const notes = [
    day === null ? "" : dailyName(day),
    when,
    goal === "ordered" ? "" : goalName(goal),
    isWon ? "" : say("abandoned"),
    isHelped ? say("wasHelped") : "",
    isRetry ? say("wasRetry") : "",
  ];
  return [
    element("span", { class: "lines" }, element("b", {}, figures), element("small", {}, join(notes, " · "))),
    earned && stars(earned),
  ];
}

/**
 * @param {number} total
 * @param {(skipped: number, count: number) => Rust.Listed[]} games
 * @param {(game: Rust.Listed) => void} open
 */
export function gameList(total, games, open) {
  if (total === 0) return [];
  let skipped = 0;
  const last = Math.floor((total - 1) / PAGE) * PAGE;
  const [list, range] = [element("ul", { class: "games" }), element("span", { class: "count", "aria-live": "polite" })];
  const turners = [
    iconButton("first", say("newest"), () => turnTo(0)),
    iconButton("back", say("newer"), () => turnTo(skipped - PAGE)),
    iconButton("forward", say("older"), () => turnTo(skipped + PAGE)),
    iconButton("last", say("oldest"), () => turnTo(last)),
  ];

  /** @param {number} place */
  function turnTo(place) {
    skipped = Math.max(0, Math.min(place, last));
    const item = (/** @type {Rust.Listed} */ game) =>
      element("li", {}, element("button", { onclick: () => open(game) }, ...caption(game)));
    setChildren(list, ...games(skipped, PAGE).map(item));
    setText(range, say("range", { first: skipped + 1, last: Math.min(skipped + PAGE, total), total }));
    for (const [index, turner] of turners.entries()) turner.ariaDisabled = String(skipped === (index < 2 ? 0 : last));
  }

  turnTo(0);
  const pages = total > PAGE && element("div", { class: "pages" }, ...turners.slice(0, 2), range, ...turners.slice(2));
  return [element("h3", {}, say("games")), pages, list];
}
