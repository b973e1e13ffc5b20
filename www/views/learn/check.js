// Check my answer: replays a student's moves, and shows where a correct A*'s count may fall.

import { explain } from "../../app/errors.js";
import { say } from "../../app/language.js";
import { goalInFull, goalName } from "../../app/words.js";
import { position, steps } from "../../engine/game.js";
import { button, field, row, table } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";
import { PathView } from "../../ui/path.js";
import { replayOf } from "../../ui/replay.js";
import { unsolvableAdvice } from "../../ui/unsolvable.js";
import { form, markingRules, problemField, submitButton } from "./forms.js";
import { section } from "./tab.js";
import { outputOf, Task } from "./task.js";
import { verdictWords } from "./verdict.js";

/** @import { Rust } from "../../engine/types.js" */

/**
 * @param {Rust.Position} position
 * @param {Rust.Direction[]} moves
 */
function replay(position, moves) {
  const played = steps(position.board, moves);
  const path = new PathView((step) => player.jump(step));
  const pace = { speeds: ["1", "3", "6", "12", "100"], speed: "3" };
  const { stage, player } = replayOf(position, moves, pace, (step) => path.show(played, step));
  return {
    player,
    root: element("div", { class: "replay" }, stage, element("div", { class: "stack" }, player.root, path.root)),
  };
}

/** @param {Rust.TieCounts[]} ties */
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

/**
 * @param {import("../../app/router.js").App} app
 * @param {import("../../engine/types.js").Library} library
 * @returns {import("./tab.js").Tab}
 */
export function checkTab({ client, store }, library) {
  const task = new Task(client);
  const moves = element("textarea", { rows: 3, placeholder: "['DOWN', 'RIGHT', 'UP', …]" });
  const rules = markingRules(library);
  const placeholder = "[[7, 2, 4], [5, 0, 6], [8, 3, 1]]";
  const board = problemField(library, rules.goal, { rows: 3, required: true, placeholder }, clear);
  /** @type {import("../../ui/playback.js").Playback | undefined} */
  let player;
  let hasEntered = false;

  /** @param {boolean} isChecked */
  const remember = (isChecked) =>
    store.remember("answer", { board: board.area.value, moves: moves.value, ...rules.fields(), isChecked });

  function clear() {
    player?.pause();
    task.clear();
    remember(false);
  }

  function enter() {
    if (hasEntered) return;
    hasEntered = true;
    const last = store.recall("answer");
    [board.area.value, moves.value] = [String(last.board ?? ""), String(last.moves ?? "")];
    rules.show(last);
    if (last.isChecked) task.run(check, { isAskedFor: false });
  }

  /** @param {Rust.Goal} goal */
  function aimFor(goal) {
    rules.goal.choose(goal);
    task.run(check);
  }

  async function check() {
    player?.pause();
    remember(true);
    const attempt = { board: board.read(), moves: moves.value, rules: rules.read() };
    const start = position(attempt.board, attempt.rules.goal);
    const ending = await task.slot.start({ kind: "checking", ...attempt }).run();
    const goal = element("p", { class: "quiet" }, say("goalSentence", { goal: goalInFull(start.goal) }));
    if (start.unsolvable && !ending.output) {
      const reaches = ending.failure?.internal.reason === "SolvedForAnother";
      const note = reaches && element("p", {}, explain(ending.failure));
      return task.show(element("div", { class: "stack", role: "status" }, note, unsolvableAdvice(start, aimFor)), goal);
    }
    const checked = outputOf(ending);
    if (!checked) return;
    const { mark, played, ties } = checked;
    const shown = replay(start, played);
    const kind = mark.verdict?.solves ? "verdict-good" : "warning";
    const other = mark.verdict?.reachedGoal ?? mark.verdict?.nearerGoal;
    player = shown.player;
    task.show(
      (mark.verdict || !task.isStopped) &&
        element("p", { id: "verdict", class: kind, role: "status" }, verdictWords(mark, attempt.rules.cost)),
      goal,
      other && row(button(say("useGoal", { goal: goalName(other) }), () => aimFor(other))),
      ...(start.unsolvable ? [] : [shown.root, ...(attempt.rules.cost === "moves" ? counts(ties) : [])]),
    );
    // The user may have gone elsewhere meanwhile.
    if (!task.root.closest("[hidden]")) player.play();
  }

  const fields = form(
    () => task.run(check),
    element("div", { class: "halves" }, field(say("board"), board.area), field(say("yourMoves"), moves)),
    board.question,
    rules.root,
    row(submitButton(say("checkIt"))),
  );
  fields.oninput = clear;
  return { root: section(say("check"), say("checkIntro"), fields, task.root), enter, leave: () => player?.pause() };
}
