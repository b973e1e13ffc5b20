// For a teacher: a set of problems with its key, and a class's answers marked.

import { LIMITS } from "../../engine/catalogue.js";
import { button, field, row, table } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";
import { download, fileButton, readText, takeDrops } from "../../ui/files.js";
import { form, formGoal, markingRules, numberInput, submitButton } from "./forms.js";
import { section } from "./tab.js";
import { outputOf, Task } from "./task.js";
import { verdictWords } from "./verdict.js";
import { say } from "./words.js";

/**
 * @import { Client } from "../../engine/client.js"
 * @import { Library } from "../../engine/types.js"
 */

/**
 * @param {Client} client
 * @param {Library} library
 */
function problemSection(client, library) {
  const task = new Task(client);
  const [distance, count] = [numberInput(12, 0), numberInput(30, 1, LIMITS.problems)];
  const seed = numberInput(Math.floor(Math.random() * 10_000), 0);
  const goal = formGoal(library);

  async function make() {
    const job = task.slot.start({
      kind: "problems",
      goal: goal.read(),
      distance: distance.valueAsNumber,
      count: count.valueAsNumber,
      seed: seed.valueAsNumber,
    });
    const key = outputOf(await job.run(({ done, total }) => task.activity.say(say("madeOf", { n: done, total }))));
    if (!key?.answers.length) return;
    const rows = key.answers.map(([board, moves], index) => [index + 1, board, moves]);
    task.show(
      row(
        button(say("saveProblems"), () => download("problems.csv", key.problemsCsv)),
        button(say("saveKey"), () => download("answer-key.csv", key.keyCsv)),
      ),
      table(say("problems"), [say("number"), say("board"), say("aSolution")], rows),
    );
  }

  const controls = row(
    field(say("distance"), distance),
    field(say("boards"), count),
    field(say("seed"), seed),
    ...goal.fields,
    submitButton(say("makeSet")),
  );
  return section(
    say("problems"),
    say("problemsIntro"),
    form(() => task.run(make), controls),
    task.root,
  );
}

/**
 * @param {Client} client
 * @param {Library} library
 */
function markingSection(client, library) {
  const task = new Task(client);
  const list = element("textarea", {
    rows: 5,
    required: true,
    placeholder: "name,board,moves\nA,1 0 3/4 2 6/7 5 8,DDR",
    spellcheck: "false",
  });
  const rules = markingRules(library);

  async function mark() {
    const job = task.slot.start({ kind: "marking", list: list.value, rules: rules.read() });
    const marks = outputOf(await job.run(({ done, total }) => task.activity.say(say("markedOf", { n: done, total }))));
    if (!marks) return;
    const { listed, count, solved, csv } = marks;
    const rows = listed.map(([line, name, mark]) => [
      name || say("lineNumber", { n: line }),
      !mark.verdict ? "?" : mark.verdict.solves ? "✓" : "✗",
      verdictWords(mark),
    ]);
    task.show(
      element("p", { role: "status" }, say("markSummary", { n: count.done, total: count.total, solved })),
      row(button(say("saveCsv"), () => download("marks.csv", csv))),
      table(say("marking"), [say("name"), say("solves"), say("verdict")], rows),
    );
  }

  /** @param {File} file */
  async function open(file) {
    task.clear();
    try {
      list.value = await readText(file, LIMITS.classListBytes);
      fields.requestSubmit();
    } catch (error) {
      task.fail(error);
    }
  }

  const fields = form(
    () => task.run(mark),
    field(say("classList"), list),
    rules.root,
    row(submitButton(say("markClass")), fileButton(say("openFile"), "", open)),
  );
  const root = section(say("marking"), say("markingIntro"), fields, task.root);
  takeDrops(root, open);
  return root;
}

/**
 * @param {Client} client
 * @param {Library} library
 * @returns {import("./tab.js").Tab}
 */
export const classroomTab = (client, library) => ({
  root: element("div", { class: "stack classroom" }, problemSection(client, library), markingSection(client, library)),
});
