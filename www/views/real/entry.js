// The screen on which a board is entered.

import { explain } from "../../app/errors.js";
import { join, say } from "../../app/language.js";
import { goalDoubt } from "../../app/words.js";
import { rowAndColumn } from "../../ui/board.js";
import { button } from "../../ui/controls.js";
import { element, setChildren, setText, setVariables } from "../../ui/dom.js";
import { goalField } from "../../ui/goal-field.js";
import { sizeFields } from "../../ui/size-fields.js";
import { advice } from "./advice.js";
import { blankHome } from "./blank-home.js";
import { cellGrid } from "./cells.js";
import { keypad } from "./keypad.js";
import { pictureButtons } from "./picture-buttons.js";
import { searching } from "./searching.js";
import { sources } from "./sources.js";
import { typing } from "./typing.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Library } from "../../engine/types.js"
 */

/** @param {number | null} tile */
const nameOf = (tile) => (tile === 0 ? say("theBlank") : (tile ?? say("unfilled")));

/**
 * @param {import("../../app/router.js").App} app
 * @param {Library} library
 * @param {import("./session.js").Session} session
 * @param {import("./pictures.js").Pictures} pictures
 */
export function entryScreen(app, library, session, pictures) {
  /** @type {Words | null} */
  let goalFault = null;
  /** The goal that the field was last in step with. */
  let goalShown = "";
  const size = sizeFields(({ width, height }) => session.edit((real) => real.resize(width, height)));
  const goal = goalField(() => session.edit(readGoal));
  const cells = cellGrid((cell) => session.edit((real) => real.choose(cell)));
  const backspace = () => session.edit((real) => real.backspace());
  const keys = keypad(tap, backspace);
  const typed = sources(app, library, session, pictures.take);
  const search = searching(session);
  const home = blankHome(session);
  const photo = element("div", { class: "straight", role: "img", "aria-label": say("yourPhoto") }, element("i"));

  const heading = element("h2", { tabindex: -1 }, say("purpose"));
  const verdict = element("p", { role: "status" });
  const ways = element("div", { class: "stack ways-out" });
  const follow = button(say("follow"), () => search.start(entered()), "primary");
  const decide = element("div", { class: "decide" }, home.root, follow, search.resume);
  const play = button(say("playThis"), playThis, "plain");
  const clear = button(say("newPuzzle"), () => session.startAnother(), "plain");
  const undo = button(say("undo"), () => session.undo(), "plain");
  const root = element(
    "section",
    { class: "entering" },
    heading,
    pictureButtons(say("choosePicture"), pictures.take),
    element("div", { class: "setup" }, element("div", { class: "sides" }, ...size.fields), ...goal.fields),
    element("div", { class: "stage" }, photo, cells.root),
    element("div", { class: "verdict" }, verdict),
    keys.root,
    element(
      "div",
      { class: "outcome" },
      ways,
      decide,
      search.activity,
      element("div", { class: "minor" }, play, clear, undo),
    ),
    typed.root,
  );

  /** The board and goal, unless a field says something else that can't be read yet. */
  const entered = () => (goal.isWaiting || goalFault || typed.isUnreadable ? null : session.view.position);

  /** @param {InstanceType<Library["Real"]>} real */
  function readGoal(real) {
    goalFault = null;
    try {
      if (!goal.isWaiting) real.aimFor(library.readGoal(goal.value));
    } catch (error) {
      goalFault = explain(error);
    }
    goalShown = real.view().goal;
  }

  /** @param {number} tile */
  function tap(tile) {
    const { cursor, spent } = session.view.cells;
    if (cursor === null || spent.includes(tile) || !session.view.labels.includes(tile)) return;
    session.edit((real) => real.tap(tile));
    app.notices.announce(
      say("cell", {
        ...rowAndColumn(cursor, session.view.cells.width),
        tile: nameOf(session.view.cells.tiles[cursor]),
      }),
    );
  }

  function playThis() {
    const position = entered();
    if (position) app.router.carry("play", { board: position.board, goal: position.goal });
  }

  /** @returns {[words: Words, kind?: string]} */
  function judge() {
    const [{ cells, misfit, isByHome, blankHome }, position] = [session.view, entered()];
    if (session.isSearching) return [say("stopToBegin")];
    if (session.isWaiting) return [say("looking")];
    if (session.news) return [session.news, session.isRefused ? "warning" : ""];
    if (goal.isWaiting) return [say("typeGoalNumbers")];
    if (goalFault || misfit) return [goalFault ?? explain(misfit), "warning"];
    if (cells.cursor !== null && cells.tiles[cells.cursor] !== null) return [say("tapToCorrect")];
    if (!position) return [say("tapInOrder")];
    if (position.unsolvable)
      return [
        position.unsolvable.doubtsGoal ? goalDoubt(position.goal) : join([say("unsolvable"), say("waysOut")]),
        "warning",
      ];
    const ready = position.isSolved ? say("solvedAlready") : say("solvable", cells);
    // The goal's menu doesn't show a home that was chosen for the blank.
    const place = { n: blankHome + 1, ...rowAndColumn(blankHome, cells.width) };
    const ending = position.goal === session.view.goal ? "" : say(isByHome ? "missingNumber" : "blankEnds", place);
    return [join([ready, ending]), "ready"];
  }

  /** @param {boolean} isArriving Whether another screen was showing until now. */
  function show(isArriving) {
    const { view, isSearching } = session;
    if (isArriving || session.isReplaced || view.goal !== goalShown)
      [goal.value, goalShown, goalFault] = [view.goal, view.goal, null];
    typed.show();
    const [position, { tiles, cursor, spent, width }] = [entered(), view.cells];
    const why = position?.unsolvable;
    setVariables(root, { side: Math.max(view.cells.width, view.cells.height) });
    size.show(view.cells);
    const marked = why && !why.doubtsGoal ? why.swap.map((tile) => view.labels[tile]) : [];
    cells.show(view.cells, (cell) => {
      const tile = tiles[cell];
      const kind = tile === null ? "unfilled" : tile === 0 ? "hole" : marked.includes(tile) && "marked";
      return { name: nameOf(tile), text: tile || "", kinds: [kind], isCurrent: cell === cursor };
    });
    keys.show(view.labels, spent);
    home.show();
    photo.hidden = pictures.dress(photo, view.beside) !== null || !view.beside;
    setVariables(photo, rowAndColumn(cursor ?? 0, width)).classList.toggle("read", cursor === null);

    const [words, kind = ""] = judge();
    setText(verdict, words);
    verdict.className = kind;
    setChildren(ways, ...(why ? advice(why, session) : []));

    search.show();
    [decide.hidden, follow.hidden] = [isSearching, Boolean(why)];
    follow.ariaDisabled = String(!position || position.isSolved);
    play.ariaDisabled = String(!position);
    undo.ariaDisabled = String(!session.canUndo);
  }

  return {
    root,
    show,
    start: heading,
    readFile: typed.readFile,
    ...typing(root, () => Math.max(...session.view.labels) + 1, tap, backspace),
  };
}
