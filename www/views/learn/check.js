// Check my answer: replays a student's moves, and shows where a correct A*'s count may fall.

import { core, inspect, stepsOf } from "../engine.js";
import { say } from "../i18n.js";
import { BoardView } from "../ui/board.js";
import { field, row, table } from "../ui/controls.js";
import { element } from "../ui/dom.js";
import { PathView } from "../ui/path.js";
import { Player } from "../ui/player.js";
import { markingRules } from "./marking-rules.js";
import { form, section, submitButton, Task } from "./task.js";
import { verdictWords } from "./verdict.js";

/**
 * @param {import("../types.js").Position} position
 * @param {string} moves Legal ones, as letters.
 */
function replay({ board, target }, moves) {
  const steps = stepsOf(board, moves);
  const view = new BoardView(element("div", { role: "img" }));
  const seek = (/** @type {number} */ step) => {
    view.show(core.after(board, moves.slice(0, step)), target);
    view.root.ariaLabel = view.root.dataset.board ?? "";
    player.show(step, steps.length);
    path.show(steps, step);
  };
  const player = new Player({ seek, speeds: ["1", "3", "6", "12", "100"], speed: "3" });
  const path = new PathView((step) => player.jump(step));
  seek(0);
  return {
    player,
    root: element(
      "div",
      { class: "replay" },
      element("div", { class: "stage" }, view.root),
      element("div", { class: "stack" }, player.root, path.root),
    ),
  };
}

/** @param {import("../types.js").Marks["ties"]} ties */
function counts(ties) {
  const rows = ties.map(({ heuristic, ours, firstIn, fewest, most }) => [
    say(heuristic),
    ours,
    firstIn,
    say("range", { least: fewest, most }),
  ]);
  const numbers =
    rows.length > 0
      ? table(say("nodesExpanded"), [say("heuristic"), say("ourTies"), say("firstInTies"), say("anyTies")], rows)
      : element("p", {}, say("tooLargeToCount"));
  const rules = /** @type {const} */ (["ruleOrder", "ruleTake", "ruleAdd", "ruleCount"]).map((key) =>
    element("li", {}, say(key)),
  );
  return [
    element("h3", {}, say("nodesExpanded")),
    numbers,
    element("p", { class: "quiet" }, say("tiesNote")),
    element("ul", { class: "quiet" }, ...rules),
  ];
}

/** @returns {import("./learn.js").Tab} */
export function checkTab() {
  const task = new Task();
  const board = element("textarea", {
    rows: 3,
    required: true,
    placeholder: "[[7, 2, 4], [5, 0, 6], [8, 3, 1]]",
    spellcheck: "false",
  });
  const moves = element("textarea", { rows: 3, placeholder: "['DOWN', 'RIGHT', 'UP', …]", spellcheck: "false" });
  const rules = markingRules();
  /** @type {Player | undefined} */
  let player;

  async function check() {
    player?.pause();
    const { goal, tileMoves } = rules.read();
    const position = inspect(board.value, goal);
    const { report, isDone } = await task.slot
      .start("answer", position.board, moves.value, position.goal, tileMoves)
      .run();
    if (!report || !isDone) return;
    const [mark] = report.marks;
    if (mark.played === null) throw mark.failure;
    const shown = replay(position, mark.played);
    player = shown.player;
    task.show(
      element(
        "p",
        { id: "verdict", class: mark.verdict?.solves ? "verdict-good" : "warning", role: "status" },
        verdictWords(mark),
      ),
      shown.root,
      ...counts(report.ties),
    );
    player.play();
  }

  const fields = form(
    () => task.run(check),
    element("div", { class: "halves" }, field(say("board"), board), field(say("yourMoves"), moves)),
    rules.root,
    row(submitButton(say("checkIt"))),
  );
  fields.oninput = () => {
    player?.pause();
    task.clear();
  };
  return { root: section(say("check"), say("checkIntro"), fields, task.root), leave: () => player?.pause() };
}
