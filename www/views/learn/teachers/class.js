// A class's answers: how they are read, and how they are marked.

import { attempt } from "../../../app/errors.js";
import { join, say } from "../../../app/language.js";
import { costNamed } from "../forms.js";
import { outputOf } from "../run.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Library, Rust } from "../../../engine/types.js"
 *
 * @typedef {object} Class All that its marks depend on. A change makes a new one.
 * @property {string} text The list, as it may have been corrected.
 * @property {import("./opening.js").Sheet[]} sheets Those of the file that it came from.
 * @property {number} sheet Which of them it is.
 * @property {Rust.Submission[] | null} files In place of a list.
 * @property {Partial<Rust.Columns>} columns Those that the teacher chose.
 * @property {string} board As typed, for answers with none of their own.
 * @property {string} goal As typed.
 * @property {Rust.Cost} cost
 * @property {boolean} tileMoves
 *
 * @typedef {object} Marked
 * @property {Class} of
 * @property {Rust.Rules} rules
 * @property {Rust.Board | null} board The one for everyone.
 * @property {Rust.Marks} marks
 * @property {Blob[]} csv
 * @property {boolean} isStopped
 */

export const ROLES = /** @type {const} */ (["name", "board", "goal", "moves", "count"]);
const NO_COLUMNS = { name: null, board: null, goal: null, moves: null, count: null };

/**
 * @param {import("../../../app/store/store.js").Entry} entry Any field may be missing.
 * @returns {Class}
 */
export function classIn({ text, sheets, sheet, files, columns, board, goal, cost, tileMoves }) {
  const file = { sheets: Array.isArray(sheets) ? sheets : [], sheet: Number(sheet) || 0 };
  return {
    ...file,
    text: String(text ?? file.sheets[file.sheet]?.text ?? ""),
    files: Array.isArray(files) ? files : null,
    columns: { ...Object(columns) },
    board: String(board ?? ""),
    goal: String(goal ?? "ordered"),
    cost: costNamed(cost),
    tileMoves: tileMoves === true,
  };
}

/** @param {Class} answers */
export const hasAnswers = ({ text, files }) => text !== "" || files !== null;

/** @type {(library: Library, answers: Class) => Rust.Board | null} */
const boardForAll = (library, { board }) => (board.trim() ? library.readProblem(board).board : null);

/**
 * How its list would be read. Null for one that is half typed, which is no mistake until it is marked.
 * @param {Library} library
 * @param {Class} answers
 * @returns {Rust.Preview | null}
 */
export function previewOf(library, answers) {
  const { text, columns } = answers;
  const board = attempt(() => boardForAll(library, answers)).value ?? null;
  const preview = attempt(() => library.previewClass(text, board, { ...NO_COLUMNS, ...columns })).value;
  return preview ? { ...preview, columns: { ...preview.columns, ...columns } } : null;
}

/**
 * The screen that asks what must be settled before marking, if anything must.
 * @param {Class} answers
 * @param {Rust.Preview | null} preview
 */
export function openQuestion(answers, preview) {
  if (!hasAnswers(answers)) return "answers";
  if (!answers.goal.trim() || (!answers.board.trim() && (answers.files || lacksBoards(preview)))) return "rules";
  return preview?.doubt && !lacksBoards(preview) ? "columns" : null;
}

/** @param {Rust.Preview | null} preview */
export const lacksBoards = (preview) => preview?.doubt?.internal.reason === "NoBoards";

/**
 * A column's title, with its number where the title doesn't tell it apart.
 * @param {string[]} titles
 * @param {number} column
 */
export function columnTitle(titles, column) {
  const title = titles[column];
  const isOwn = title && titles.indexOf(title) === titles.lastIndexOf(title);
  return join([isOwn ? "" : say("columnNumber", { n: column + 1 }), title], ": ");
}

/**
 * Null if it was stopped before it began.
 * @param {import("../../../engine/client.js").Slot} slot
 * @param {Library} library
 * @param {Class} answers
 * @param {(progress: Words) => void} tell
 * @returns {Promise<Marked | null>}
 */
export async function markClass(slot, library, answers, tell) {
  const { text, files, sheets, goal, cost, tileMoves } = answers;
  const [board, rules] = [boardForAll(library, answers), { goal: library.readGoal(goal), cost, tileMoves }];
  const columns = previewOf(library, answers)?.columns ?? NO_COLUMNS;
  const work = files ? { files } : { list: { text, columns, isPasted: sheets.length === 0 } };
  const job = slot.start({ kind: "marking", work, board, rules });
  /** @type {Blob[]} */
  let csv = [];
  // Blobs can leave memory. A job that is begun again, after its worker died, begins its file again.
  const collect = async () => {
    const { isFirst, text } = await job.takeCsv();
    csv = isFirst ? [] : csv;
    csv.push(new Blob([text]));
  };
  tell(say("marking"));
  const ending = await job.run(({ done, total }) => {
    tell(say("markedOf", { n: done, total }));
    collect().catch(() => {});
  });
  const marks = outputOf(ending);
  if (!marks) return null;
  await collect();
  return { of: answers, rules, board, marks, csv, isStopped: ending.isStopped };
}
