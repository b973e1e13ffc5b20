// A set of problems with its key. Its seed gives the same boards again, so only the form is stored.

import { say } from "../../../app/language.js";
import { parse } from "../../../app/store/store.js";
import { Work } from "../../../app/store/work.js";
import { goalInFull, goalName } from "../../../app/words.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { button, field, row, table } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { download } from "../../../ui/files.js";
import { form, formGoal, numberInput, submitButton } from "../forms.js";
import { section } from "../tab.js";
import { outputOf, Task } from "../task.js";
import { savedList } from "./saved.js";

/**
 * @import { Entry } from "../../../app/store/store.js"
 * @typedef {{ distance: number, count: number, seed: number, goal: string }} Problems
 */

/** @param {Entry} set */
const titleOf = ({ distance, count, seed, goal }) =>
  say("setName", { n: count, distance, seed: String(seed), goal: goalName(String(goal)) });

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../../../engine/types.js").Library} library
 * @param {() => void} onchange
 */
export function problemSection({ client, store, protect }, library, onchange) {
  const [task, work, goal] = [new Task(client), new Work(store, "problems"), formGoal(library)];
  const inputs = {
    distance: numberInput(12, 0),
    count: numberInput(30, 1, LIMITS.problems),
    seed: numberInput(Math.floor(Math.random() * 10_000), 0),
  };
  const saved = savedList(store, work, {
    name: "problems",
    title: titleOf,
    open: (id) => show(store.get(`problems/${id}`), true),
    close: forget,
  });
  /**
   * The set that is showing.
   * @type {Problems | null}
   */
  let made = null;
  let hasEntered = false;

  function remember() {
    const typed = Object.entries(inputs).map(([name, input]) => [name, input.value]);
    store.remember("open-problems", { ...Object.fromEntries(typed), goal: goal.text(), isMade: made !== null });
    onchange();
  }

  function forget() {
    task.clear();
    work.open();
    made = null;
    remember();
    saved.draw();
  }

  /**
   * @param {Entry} fields
   * @param {boolean} isMade
   */
  function show(fields, isMade) {
    for (const [name, input] of Object.entries(inputs)) input.value = String(fields[name] ?? input.defaultValue);
    goal.choose(String(fields.goal ?? "ordered"));
    if (isMade && controls.checkValidity()) task.run(make, { isAskedFor: false });
    else forget();
  }

  /** @param {Problems} problems One that was made before is not stored twice. */
  function keep(problems) {
    const isSame = (/** @type {Entry} */ set) => Object.entries(problems).every(([name, it]) => set[name] === it);
    const known = store.names("problems/").find((name) => isSame(parse(store.read(name))));
    work.open(known?.split("/")[1], known && store.read(known));
    if (!known) work.save(problems);
    made = problems;
    remember();
    saved.draw();
    protect();
  }

  async function make() {
    const { distance, count, seed } = inputs;
    const problems = {
      distance: distance.valueAsNumber,
      count: count.valueAsNumber,
      seed: seed.valueAsNumber,
      goal: goal.read(),
    };
    const job = task.slot.start({ kind: "problems", ...problems });
    const key = outputOf(await job.run(({ done, total }) => task.activity.say(say("madeOf", { n: done, total }))));
    if (!key?.answers.length) return;
    const rows = key.answers.map(([board, moves], index) => [index + 1, board, moves]);
    keep(problems);
    task.show(
      element("p", { class: "quiet" }, say("goalSentence", { goal: goalInFull(problems.goal) })),
      row(
        button(say("saveProblems"), () => download(`problems-seed-${problems.seed}.csv`, key.problemsCsv)),
        button(say("saveKey"), () => download(`answer-key-seed-${problems.seed}.csv`, key.keyCsv)),
      ),
      table(say("problems"), [say("number"), say("board"), say("aSolution")], rows),
    );
  }

  const controls = form(
    () => task.run(make),
    row(
      field(say("distance"), inputs.distance),
      field(say("boards"), inputs.count),
      field(say("seed"), inputs.seed),
      ...goal.fields,
      submitButton(say("makeSet")),
    ),
  );
  controls.oninput = forget;
  return {
    root: section(say("problems"), say("problemsIntro"), controls, task.root, ...saved.parts),
    fields: () => ({ ...made }),
    /** @param {URLSearchParams} [link] */
    enter(link) {
      const last = hasEntered ? null : store.recall("open-problems");
      hasEntered = true;
      if (link?.has("seed")) show(Object.fromEntries(link), true);
      else if (last) show(last, last.isMade === true);
      saved.draw();
    },
  };
}
