// For a teacher: a set of problems with its key, and a class's answers marked.

import { say } from "../i18n.js";
import { button, field, row, table } from "../ui/controls.js";
import { element } from "../ui/dom.js";
import { download, fileButton, readText, takeDrops } from "../ui/files.js";
import { goalField } from "../ui/goal-field.js";
import { markingRules } from "./marking-rules.js";
import { form, numberInput, section, submitButton, Task } from "./task.js";
import { verdictWords } from "./verdict.js";

const MAX_SHEET_BYTES = 16 << 20;
const MAX_PROBLEMS = 1000;
/** The saved CSV has every row. */
const MAX_ROWS_SHOWN = 1000;

function problemSection() {
  const task = new Task();
  const [distance, count] = [numberInput(12, 0, 99), numberInput(30, 1, MAX_PROBLEMS)];
  const seed = numberInput(Math.floor(Math.random() * 10_000), 0, 2 ** 32 - 1);
  const goal = goalField(() => {});

  async function make() {
    const { report } = await task.slot
      .start("problems", goal.value, distance.valueAsNumber, count.valueAsNumber, seed.valueAsNumber)
      .run();
    if (!report) return;
    const rows = report.problems.map(([board, moves], index) => [index + 1, board, moves]);
    const boards = report.problems.map(([board]) => `${board}\n`);
    task.show(
      row(
        button(say("saveProblems"), () => download("problems.csv", "board\n", ...boards)),
        button(say("saveKey"), () => download("answer-key.csv", report.csv)),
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

function markingSection() {
  const task = new Task();
  const list = element("textarea", {
    rows: 5,
    required: true,
    placeholder: "name,board,moves\nA,1 0 3/4 2 6/7 5 8,DDR",
    spellcheck: "false",
  });
  const rules = markingRules();

  async function mark() {
    const { goal, tileMoves } = rules.read();
    const { report } = await task.slot.start("marking", list.value, goal, tileMoves).run({
      onprogress: ({ marks, total }) => task.activity.say(say("markedOf", { n: marks.length, total })),
    });
    if (!report) return;
    const { marks, total, csv } = report;
    const rows = marks
      .slice(0, MAX_ROWS_SHOWN)
      .map((mark) => [
        mark.name || say("lineNumber", { n: mark.line }),
        !mark.verdict ? "?" : mark.verdict.solves ? "✓" : "✗",
        verdictWords(mark),
      ]);
    task.show(
      element(
        "p",
        { role: "status" },
        say("markSummary", { n: marks.length, total, solved: marks.filter((mark) => mark.verdict?.solves).length }),
      ),
      row(button(say("saveCsv"), () => download("marks.csv", csv))),
      table(say("marking"), [say("name"), say("solves"), say("verdict")], rows),
    );
  }

  const open = (/** @type {File} */ file) =>
    task.run(async () => {
      list.value = await readText(file, MAX_SHEET_BYTES);
      await mark();
    });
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

/** @returns {import("./learn.js").Tab} */
export const classroomTab = () => ({
  root: element("div", { class: "stack classroom" }, problemSection(), markingSection()),
});
