// One kind's games, the latest first, a page at a time.

import { inWords, join, say } from "../../../app/language.js";
import { goalName } from "../../../app/words.js";
import { iconButton } from "../../../ui/controls.js";
import { element, setChildren, setText } from "../../../ui/dom.js";
import { savedRow, twoLines } from "../../../ui/saved-list.js";
import { dailyName } from "../days.js";
import { stars } from "../stars/stars.js";
import { parInWords } from "../stars/words.js";
import { exactTime } from "./figures.js";

/** @import { Rust } from "../../../engine/types.js" */

const PAGE = 6;

/** @param {Rust.ListedGame} game */
const figuresOf = ({ milliseconds, moves, par }) =>
  join([exactTime(milliseconds), say("moveCount", { n: moves.length }), parInWords(par)], " · ");

/**
 * A game in two lines, with its stars.
 * @param {Rust.ListedGame} game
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
 * @template {Rust.ListedGame} Game
 * @param {number} total
 * @param {{ skipped: number }} page Where the list stands, which outlasts it.
 * @param {object} actions
 * @param {(skipped: number, count: number) => Promise<Game[]>} actions.games
 * @param {(game: Game) => void} actions.open
 * @param {(game: Game) => void} actions.remove
 */
export async function gameList(total, page, { games, open, remove }) {
  if (total === 0) return [];
  const last = Math.floor((total - 1) / PAGE) * PAGE;
  const list = element("ul", { class: "saved games" });
  const range = element("span", { class: "count", "aria-live": "polite" });
  const turners = [
    iconButton("first", say("newest"), () => turnTo(0)),
    iconButton("back", say("newer"), () => turnTo(page.skipped - PAGE)),
    iconButton("forward", say("older"), () => turnTo(page.skipped + PAGE)),
    iconButton("last", say("oldest"), () => turnTo(last)),
  ];

  /** @param {number} place */
  async function turnTo(place) {
    const skipped = Math.max(0, Math.min(place, last));
    page.skipped = skipped;
    const shown = await games(skipped, PAGE);
    if (skipped !== page.skipped) return;
    const item = (/** @type {Game} */ game) =>
      savedRow({ content: caption(game), open: () => open(game), remove: () => remove(game) });
    setChildren(list, ...shown.map(item));
    setText(range, say("pageOf", { first: skipped + 1, last: Math.min(skipped + PAGE, total), total }));
    for (const [index, turner] of turners.entries()) turner.ariaDisabled = String(skipped === (index < 2 ? 0 : last));
  }

  await turnTo(page.skipped);
  const pages = total > PAGE && element("div", { class: "pages" }, ...turners.slice(0, 2), range, ...turners.slice(2));
  return [element("h3", {}, say("games")), pages, list];
}
