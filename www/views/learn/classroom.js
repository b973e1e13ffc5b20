// For a teacher: a set of problems with its key, and a class's answers marked.

import { goalInFull } from "../../app/words.js";
import { LIMITS } from "../../engine/catalogue.js";
import { button, field, row, table } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { markingSection } from "./class/marking.js";
import { form, formGoal, numberInput, submitButton } from "./forms.js";
import { section } from "./tab.js";
import { outputOf, Task } from "./task.js";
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
    const aim = goal.read();
    const job = task.slot.start({
      kind: "problems",
      goal: aim,
      distance: distance.valueAsNumber,
      count: count.valueAsNumber,
      seed: seed.valueAsNumber,
    });
    const key = outputOf(await job.run(({ done, total }) => task.activity.say(say("madeOf", { n: done, total }))));
    if (!key?.answers.length) return;
    const rows = key.answers.map(([board, moves], index) => [index + 1, board, moves]);
    task.show(
      element("p", { class: "quiet" }, say("goalIs", { goal: goalInFull(aim) })),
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
  controls.oninput = () => task.clear();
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
 * @returns {import("./tab.js").Tab}
 */
export const classroomTab = (client, library) => ({
  root: element("div", { class: "stack classroom" }, problemSection(client, library), markingSection(client, library)),
});
