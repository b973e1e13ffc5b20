// What the search holds: the open list, or for a deepening search, its bound and its path.

import { say } from "../../../app/language.js";
import { button, facts, row } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/dom.js";
import { nodeButton } from "./step.js";

/** @import { Rust } from "../../../engine/types.js" */

/** As many as fit beside the tree without scrolling. */
const AT_FIRST = { short: 9, tall: 18 };
const AT_MOST = 144;

/**
 * @param {(node: Rust.Node) => void} choose
 * @param {() => void} refresh
 */
export function frontierPanel(choose, refresh) {
  const heading = element("h3");
  const counts = element("div", { id: "counts" });
  const list = element("ol", { id: "open-list", class: "nodes" });
  const more = button(
    say("showMore"),
    () => {
      panel.listed *= 2;
      refresh();
    },
    "plain",
  );
  const panel = {
    root: element("section", { class: "card frontier" }, heading, counts, list, row(more)),
    listed: matchMedia("(min-height: 63rem)").matches ? AT_FIRST.tall : AT_FIRST.short,
    /**
     * @param {Rust.ExplorerStep} moment
     * @param {import("./algorithm-words.js").Told} told
     */
    show({ list: nodes, listLength, expanded, generated, bound, round }, told) {
      setChildren(heading, say(bound === null ? "openList" : "currentPath"));
      /** @type {Parameters<typeof facts>[0]} */
      const held =
        bound === null
          ? [
              [say("open"), listLength],
              [say(told.isLimited ? "expanded" : "closed"), expanded],
            ]
          : [
              [say("bound"), bound],
              [say("round"), round + 1],
              [say("nodesExpanded"), expanded],
            ];
      setChildren(counts, facts([...held, [say("nodesGenerated"), generated]]));
      setChildren(list, ...nodes.map((node) => element("li", {}, nodeButton(node, told, choose))));
      more.hidden = nodes.length === listLength || panel.listed >= AT_MOST;
    },
  };
  return panel;
}
