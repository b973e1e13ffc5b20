// Marks a class. The marks go as soon as the list, its columns or the rules change.

import { goalInFull } from "../../../app/words.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { button, row, table } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { download, fileButton, readText, takeDrops } from "../../../ui/files.js";
import { form, markingRules, submitButton } from "../forms.js";
import { section } from "../tab.js";
import { outputOf, Task } from "../task.js";
import { verdictWords } from "../verdict.js";
import { columnChooser } from "./columns.js";
import { listField } from "./list.js";
import { say } from "./words.js";

/** @import { Library, Rust } from "../../../engine/types.js" */

/**
 * @param {Rust.Marks["listed"]} listed
 * @param {Rust.Goal} goal A row names its own only if it is another.
 */
function marksTable(listed, goal) {
  const rows = listed.map(([line, name, mark]) => {
    const { verdict } = mark;
    const letters = verdict?.moves.map((direction) => direction[0]).join("");
    const more = verdict && verdict.moves.length < verdict.length ? "…" : "";
    return [
      name || say("lineNumber", { n: line }),
      !verdict ? "?" : verdict.solves ? "✓" : "✗",
      element(
        "span",
        {},
        verdictWords(mark),
        letters && element("small", {}, say("movesRead", { moves: letters + more })),
        verdict && verdict.goal !== goal && element("small", {}, say("goalIs", { goal: goalInFull(verdict.goal) })),
      ),
    ];
  });
  return table(say("marking"), [say("name"), say("isRight"), say("verdict")], rows);
}

/**
 * @param {import("../../../engine/client.js").Client} client
 * @param {Library} library
 */
export function markingSection(client, library) {
  const task = new Task(client);
  const chooser = columnChooser(library);
  const list = listField(() => {
    task.clear();
    chooser.show(list.read());
  });
  const rules = markingRules(library);

  async function mark() {
    const [{ columns, titles }, inForce] = [chooser.read(), rules.read()];
    const job = task.slot.start({ kind: "marking", list: list.read(), columns, rules: inForce });
    /** @type {Blob[]} */
    let csv = [];
    // Blobs can leave memory. A job that is begun again, after its worker died, begins its file again.
    const collect = async () => {
      const { isFirst, text } = await job.takeCsv();
      csv = isFirst ? [] : csv;
      csv.push(new Blob([text]));
    };
    const ending = await job.run(({ done, total }) => {
      task.activity.say(say("markedOf", { n: done, total }));
      collect().catch(() => {});
    });
    const marks = outputOf(ending);
    if (!marks) return;
    await collect();

    const { listed, count, solved, unread } = marks;
    const [moves, board, goal] = [columns.moves, columns.board, columns.goal].map((column) => titles[column ?? -1]);
    task.show(
      element(
        "div",
        { role: "status" },
        element("p", {}, say("markSummary", { n: count.done, total: count.total, solved })),
        unread > 0 && element("p", { class: "warning" }, say("unreadRows", { n: unread })),
        element(
          "p",
          { class: "quiet" },
          say(goal ? "markedWithGoals" : "markedColumns", {
            moves,
            board,
            column: goal,
            goal: goalInFull(inForce.goal),
          }),
        ),
      ),
      row(button(say("saveCsv"), () => download("marks.csv", ...csv))),
      marksTable(listed, inForce.goal),
      listed.length < count.done && element("p", { class: "quiet" }, say("firstListed", { n: listed.length })),
    );
  }

  /** @param {File} file */
  async function open(file) {
    try {
      list.put(await readText(file, LIMITS.classListBytes), file.name);
      fields.requestSubmit();
    } catch (error) {
      task.fail(error);
    }
  }

  const fields = form(
    () => task.run(mark),
    list.root,
    chooser.root,
    rules.root,
    row(submitButton(say("markClass")), fileButton(say("openFile"), "", open)),
  );
  for (const part of [chooser.root, rules.root]) part.oninput = () => task.clear();
  const root = section(say("marking"), say("markingIntro"), fields, task.root);
  takeDrops(root, open);
  return root;
}
