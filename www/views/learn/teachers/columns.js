// A class list's first rows, with a chooser for each role.

import { explain, isRefusal } from "../../../app/errors.js";
import { join, say } from "../../../app/language.js";
import { field, select, table } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/dom.js";

/** @import { Library, Rust } from "../../../engine/types.js" */

const ROLES = /** @type {const} */ (["name", "board", "goal", "moves"]);
const NONE = { name: null, board: null, goal: null, moves: null };

/**
 * @param {Library} library
 * @param {() => void} onchange
 */
export function columnChooser(library, onchange) {
  let list = "";
  /** @type {Rust.Board | null} The one that is typed, or else that of a title row. */
  let common = null;
  /** @type {Rust.Board | null} */
  let board = null;
  /** @type {Partial<Rust.Columns>} */
  let chosen = {};
  /** @type {string | null} */
  let chosenFor = null;
  /** @type {string[]} */
  let titles = [];
  /** @type {Rust.Columns} */
  let columns = NONE;

  const menus = ROLES.map((role) => select([], "", (value) => choose(role, value === "" ? null : Number(value))));
  const doubt = element("div", { role: "status" });
  const rows = element("div");
  const choosers = menus.map((menu, index) => field(say(`${ROLES[index]}Column`), menu));
  const root = element(
    "div",
    { class: "stack columns", hidden: true },
    rows,
    element("div", { class: "roles" }, ...choosers),
    doubt,
  );

  /** @param {number} column */
  const titleOf = (column) => {
    const isOwn = titles[column] && titles.indexOf(titles[column]) === titles.lastIndexOf(titles[column]);
    return isOwn ? () => titles[column] : join([say("columnNumber", { n: column + 1 }), titles[column]], ": ");
  };

  /**
   * @param {(typeof ROLES)[number]} role
   * @param {number | null} column
   */
  function choose(role, column) {
    for (const other of ROLES) if (column !== null && chosen[other] === column) delete chosen[other];
    chosen[role] = column;
    draw();
    onchange();
  }

  function preview() {
    try {
      return library.previewClass(list, board, { ...NONE, ...chosen });
    } catch (error) {
      // A list that is half typed is no mistake. Marking it says what is wrong.
      if (isRefusal(error)) return null;
      throw error;
    }
  }

  function draw() {
    let read = preview();
    // Choices outlast a correction to the list, but not another list.
    const top = read && (read.titles.some(Boolean) ? read.titles : read.rows[0]).join();
    if (read && top !== chosenFor) {
      [chosen, titles, chosenFor] = [{}, read.titles, top];
      read = preview();
    }
    [root.hidden, common] = [!read, read?.board ?? null];
    columns = read ? { ...read.columns, ...chosen } : NONE;
    for (const [index, menu] of menus.entries()) {
      const role = ROLES[index];
      const isNeeded = (role === "board" && !read?.board) || role === "moves";
      setChildren(
        menu,
        element("option", { value: "", disabled: isNeeded }, say(isNeeded ? "chooseOne" : "noColumn")),
        ...titles.map((_, column) => element("option", { value: column }, titleOf(column))),
      );
      [menu.value, menu.required] = [String(columns[role] ?? ""), isNeeded && read !== null];
    }
    const lacksBoards = read?.doubt?.internal.reason === "NoBoards";
    setChildren(
      doubt,
      read?.doubt &&
        element(
          "p",
          { class: "warning" },
          say(lacksBoards ? "giveBoard" : "chooseColumn", { cause: explain(read.doubt) }),
        ),
    );
    const headings = titles.map((_, column) => {
      const role = ROLES.find((role) => columns[role] === column);
      return element("span", {}, role && element("b", {}, say(`${role}Role`)), titleOf(column));
    });
    setChildren(rows, read && table(say("firstRows"), headings, read.rows));
  }

  return {
    root,
    /**
     * @param {string} text
     * @param {Rust.Board | null} forAll The board of rows with none of their own.
     */
    show(text, forAll) {
      [list, board] = [text, forAll];
      draw();
    },
    /** What the user has chosen, which is stored. */
    chosen: () => chosen,
    /** @param {Partial<Rust.Columns>} columns */
    choose(columns) {
      chosen = columns;
      draw();
    },
    /** The columns, the title of each, and any board for all. */
    read: () => ({ columns, common, titles: titles.map((_, column) => titleOf(column)()) }),
  };
}
