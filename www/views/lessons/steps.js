// A lesson's steps, with the one that the board has come to marked. Each picture shows the board after its step.

import { say } from "../../app/language.js";
import { element } from "../../ui/dom.js";
import { PICTURES, sketch } from "./pictures.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Rust } from "../../engine/types.js"
 * @typedef {[name: Words, picture: Element, isNow: boolean]} Step
 */

/**
 * The tiles that a lesson's words name. A column's two are a row apart.
 * @param {Rust.LessonView} view
 */
export const namedTiles = ({ lesson, taught }) => ({ first: taught[0], second: taught[lesson === "columns" ? 4 : 1] });

/**
 * A tile's home is the cell one less than its number.
 * @param {Rust.LessonView} view
 * @returns {Step[]}
 */
function stepsOf(view) {
  const { lesson, coaching, taught, canUndo } = view;
  const { first, second } = namedTiles(view);
  const { aim, way = [], finished = [] } = coaching?.advice ?? {};
  /** @type {(tile: number, pattern?: Rust.Pattern) => boolean} */
  const isAt = (tile, pattern) => aim?.tiles[0] === tile && (!pattern || aim?.pattern === pattern);
  /** @type {Step[]} */
  const pair = [
    [say("stepAway", { second }), sketch(first - 1, { [first + 7]: second }), isAt(first, "trap")],
    [say("stepPark", { first }), sketch(first - 1, { [first]: first }), isAt(first, "corner")],
    [
      say("stepUnder", { first, second }),
      sketch(first - 1, { [first]: first, [first + 4]: second }),
      isAt(first, "behind"),
    ],
    [say("stepTurn"), sketch(second), isAt(first, "turn")],
  ];
  /** @type {(tile: number, cells: Record<number, number>) => Step} */
  const column = (tile, cells) => [say("stepColumn", { first: tile, second: tile + 4 }), sketch(8, cells), isAt(tile)];
  switch (lesson) {
    case "slide":
      return [
        [say("stepTap"), PICTURES.slide(), !canUndo],
        [say("stepSteer"), sketch(0, { 0: "" }), canUndo],
      ];
    case "walk":
      return [
        [say("stepAhead", { first }), sketch(0, { 5: "", 9: first }), way.length > 0],
        [say("stepSlide", { first }), sketch(0, { 5: first, 9: "" }), way.length === 0],
      ];
    case "row":
      return taught.map((tile) => [say("stepHome", { tile }), sketch(tile), isAt(tile)]);
    case "pair":
      return pair.slice(1);
    case "trap":
      return pair;
    case "columns":
      return [
        column(first, { 8: first, 12: second }),
        column(first + 1, { 8: first, 9: first + 1, 12: second, 13: second + 1 }),
        [say("stepSquare"), PICTURES.whole(), aim?.pattern === "square"],
      ];
    default:
      return [
        [say("stepTopRow"), sketch(4), finished.length < 4],
        [say("stepSecondRow"), sketch(8), finished.length < 8],
        [say("stepColumns"), sketch(10, { 12: 13, 13: 14 }), finished.length < 12],
        [say("stepSquare"), PICTURES.whole(), true],
      ];
  }
}

/** @param {import("./state.js").State} state */
export function stepList({ view, screen }) {
  const steps = stepsOf(view);
  const now = view.isDone ? steps.length : screen === "idea" ? -1 : steps.findIndex(([, , isNow]) => isNow);
  const items = steps.map(([name, picture], index) =>
    element("li", { "aria-current": index === now && "step", "data-passed": index < now }, picture, name),
  );
  return element("ol", { class: "lesson-steps" }, ...items);
}
