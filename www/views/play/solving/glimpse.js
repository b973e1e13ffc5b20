// A glimpse of A* at work: the first nodes that it expanded, as a button that opens the explorer on that search.

import { say } from "../../../app/language.js";
import { element, setVariables } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";

/**
 * @param {import("../../../engine/types.js").Rust.SearchResult} searched
 * @param {() => unknown} explore
 */
export function glimpse({ firstExpanded, progress }, explore) {
  const nodes = firstExpanded.map(({ board, g, h }, place) =>
    setVariables(element("span", {}, miniBoard(board), element("small", {}, `f=${g}+${h}`)), { place }),
  );
  return element(
    "button",
    { class: "glimpse", onclick: explore },
    element(
      "span",
      { class: "caption" },
      say("expandedNodes", { n: progress.expanded }),
      " ",
      element("b", {}, say("watchSearch")),
    ),
    element("span", { class: "strip", "aria-hidden": "true" }, ...nodes),
  );
}
