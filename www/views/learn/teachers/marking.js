// Marks a class. The marks go as soon as the answers, their columns or the rules change.

import { isRefusal } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { goalInFull } from "../../../app/words.js";
import { field, row } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { filesButton, takeDrops } from "../../../ui/files.js";
import { form, markingRules, problemField, submitButton } from "../forms.js";
import { section } from "../tab.js";
import { outputOf, Task } from "../task.js";
import { columnChooser } from "./columns.js";
import { listField } from "./list.js";
import { droppedFiles, likeliestSheet, readSheets, readSubmissions } from "./opening.js";
import { results } from "./results.js";
import { keepClasses } from "./saving.js";

/** @import { Library, Rust } from "../../../engine/types.js" */

/**
 * @param {import("../../../app/router.js").App} app
 * @param {Library} library
 */
export function markingSection({ client, store, protect }, library) {
  const task = new Task(client);
  const classes = keepClasses(store, show);
  const chooser = columnChooser(library, forgetMarks);
  const list = listField(onchange, classes.startAnother);
  const rules = markingRules(library);
  const board = problemField(library, rules.goal, { rows: 2, placeholder: say("boardsInList") }, onchange);
  let [openings, hasEntered, isFilling] = [0, false, false];

  const boardForAll = () => (board.area.value.trim() ? board.read() : null);

  /** @param {Rust.Marks | null} marks Those that are showing. */
  function save(marks) {
    const [marked, names] = [marks?.count.total, marks?.listed.slice(0, 3).map(([, name]) => name.slice(0, 30))];
    const answers = list.fields();
    if (isFilling) return;
    classes.save(
      answers
        ? { ...answers, board: board.area.value, ...rules.fields(), columns: chooser.chosen(), marked, names }
        : null,
    );
  }

  function forgetMarks() {
    task.clear();
    save(null);
  }

  /** @param {import("../../../app/store/store.js").Entry} entry */
  function show(entry) {
    [isFilling, board.area.value] = [true, String(entry.board ?? "")];
    openings++;
    try {
      rules.show(entry);
      list.show(entry);
      chooser.choose({ ...Object(entry.columns) });
    } finally {
      isFilling = false;
    }
    if (typeof entry.marked === "number") task.run(mark, { isAskedFor: false });
  }

  function onchange() {
    const { text, files } = list.read();
    board.area.required = files !== null;
    try {
      chooser.show(text, boardForAll());
    } catch (error) {
      // A board that is half typed is no mistake. Marking says what is wrong with it.
      if (!isRefusal(error)) throw error;
      chooser.show("", null);
    }
    forgetMarks();
  }

  /**
   * Where the answers came from, in words.
   * @param {Rust.Board | null} forAll
   * @param {Rust.Goal} aim
   */
  function sourceOf(forAll, aim) {
    const { columns, common, titles } = chooser.read();
    const [moves, board, column] = [columns.moves, columns.board, columns.goal].map((at) => titles[at ?? -1]);
    const goal = goalInFull(aim);
    if (!board)
      return say(list.read().files ? "markedFiles" : "markedForAll", { moves, board: forAll ?? common, goal });
    return say(column ? "markedWithGoals" : "markedColumns", { moves, board, column, goal });
  }

  async function mark() {
    const [{ text, files, sheets, sheet }, forAll, inForce] = [list.read(), boardForAll(), rules.read()];
    const work = files ? { files } : { list: { text, columns: chooser.read().columns, isPasted: sheets.length === 0 } };
    const job = task.slot.start({ kind: "marking", work, board: forAll, rules: inForce });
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
    save(marks);
    protect();
    const others = sheets.length > 1 && say("otherSheets", { name: sheets[sheet].name, n: sheets.length - 1 });
    task.show(...results(marks, csv, inForce, { source: sourceOf(forAll, inForce.goal), others }));
  }

  /** @param {Promise<import("./opening.js").Found[]> | import("./opening.js").Found[]} finding */
  async function open(finding) {
    // Of two that are being read, only the later is wanted.
    const opening = ++openings;
    task.clear();
    try {
      const found = await finding;
      const lone = found.length === 1 && !found[0].path.includes("/") ? found[0].file : null;
      const sheets = lone && (await readSheets(library, lone));
      const files = sheets ? [] : await readSubmissions(library, found);
      if (opening !== openings) return;
      classes.startAnother();
      if (sheets) list.showSheet(sheets, likeliestSheet(library, sheets));
      else list.showFiles(files);
      fields.requestSubmit();
    } catch (error) {
      if (opening === openings) task.fail(error);
    }
  }

  /** @param {File[]} files */
  const openChosen = (files) => open(files.map((file) => ({ path: file.webkitRelativePath || file.name, file })));

  const fields = form(
    () => task.run(mark),
    list.root,
    field(say("boardForAll"), board.area),
    board.question,
    chooser.root,
    rules.root,
    row(
      submitButton(say("markClass")),
      filesButton(say("openFile"), { multiple: true }, openChosen),
      filesButton(say("openFolder"), { webkitdirectory: true }, openChosen),
    ),
  );
  rules.root.oninput = forgetMarks;
  const privacy = element(
    "div",
    { class: "row privacy" },
    element("p", { class: "quiet" }, say("keptHere")),
    classes.clearButton,
  );
  const root = section(say("marking"), say("markingIntro"), fields, task.root, ...classes.parts, privacy);
  takeDrops(root, (_, all) => open(droppedFiles(all)));
  return {
    root,
    enter() {
      if (!hasEntered) classes.restore();
      hasEntered = true;
    },
  };
}
