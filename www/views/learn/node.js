// A selected node: its h, tile by tile, beside its true distance.

import { layout } from "../engine.js";
import { say } from "../i18n.js";
import { Slot } from "../solver/client.js";
import { element, setChildren, setText } from "../ui/dom.js";
import { dressedBoard } from "../ui/mini-board.js";

/** @typedef {import("../types.js").Term} Term */

/**
 * The board, with what each tile adds in its corner.
 * @param {string} board
 * @param {Term[]} terms
 */
function costBoard(board, terms) {
  const picture = dressedBoard(board, (tile) => {
    const moves = terms.find((term) => term.kind === "tile" && term.tiles[0] === tile)?.moves;
    return { kind: Boolean(moves) && "costly", note: moves !== undefined && element("sub", {}, `+${moves}`) };
  });
  picture.classList.add("costs");
  return picture;
}

/** @param {Term} term */
const wordTerm = ({ kind, tiles, moves }) => say(`${kind}Term`, { tiles: tiles.join(", "), n: moves });

export function nodePanel() {
  const slot = new Slot();
  const picture = element("div");
  const sum = element("p", { id: "h-sum", class: "sum" });
  const parts = element("ul", { class: "terms quiet" });
  const truth = element("p", { id: "truth" });
  let latest = 0;

  /**
   * @param {import("../types.js").SearchNode} node
   * @param {import("../solver/client.js").Job<"explorer">} job
   * @param {string} goal
   * @param {boolean} hasHeuristic
   */
  async function show({ board, f, g, h }, job, goal, hasHeuristic) {
    const request = ++latest;
    const terms = hasHeuristic ? /** @type {Term[]} */ (await job.ask("explain", board)) : [];
    if (request !== latest) return;
    setChildren(picture, costBoard(board, terms));
    setText(sum, `f = g + h = ${g} + ${h} = ${f}`);
    const counted = terms.filter((term) => term.moves > 0).map((term) => element("li", {}, wordTerm(term)));
    setChildren(parts, ...counted, !hasHeuristic && element("li", {}, say("noHeuristic")));
    setText(truth, say("searching"));
    const { report } = await slot
      .start("search", board, { goal, heuristic: layout(board).tiles.length <= 9 ? "exact" : undefined })
      .run({ seconds: 2 });
    slot.close();
    if (!report?.solution) return;
    const { optimal, length, lowerBound } = report.solution;
    setText(
      truth,
      optimal
        ? say(h === length ? "truthMet" : "truthAbove", { n: length, h })
        : say("truthRange", { least: Math.max(lowerBound, h), most: length, h }),
    );
  }

  return {
    root: element(
      "section",
      { class: "card selected" },
      element("h3", {}, say("selectedNode")),
      element("div", { class: "beside" }, picture, element("div", {}, sum, parts)),
      truth,
    ),
    /** A dead solver is reported by the step, which asks at the same time. */
    show: (/** @type {Parameters<typeof show>} */ ...args) => show(...args).catch(() => {}),
  };
}
