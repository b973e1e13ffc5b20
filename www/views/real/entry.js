// The screen on which a board is entered.

import { explain } from "../../app/errors.js";
import { join } from "../../app/language.js";
import { goalDoubt } from "../../app/words.js";
import { activity } from "../../ui/activity.js";
import { button } from "../../ui/controls.js";
import { element, setChildren, setText, setVariables } from "../../ui/dom.js";
import { goalField } from "../../ui/goal-field.js";
import { sizeFields } from "../../ui/size-fields.js";
import { advice } from "./advice.js";
import { cellGrid, cellName } from "./cells.js";
import { keypad } from "./keypad.js";
import { sources } from "./sources.js";
import { typing } from "./typing.js";
import { say } from "./words.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Library } from "../../engine/types.js"
 */

/**
 * @param {import("../../app/router.js").App} app
 * @param {Library} library
 * @param {import("./session.js").Session} session
 */
export function entryScreen(app, library, session) {
  /** @type {Words | null} */
  let goalFault = null;
  const size = sizeFields(({ width, height }) => session.edit((real) => real.resize(width, height)));
  const goal = goalField(() => session.edit(readGoal));
  const cells = cellGrid((cell) => session.edit((real) => real.choose(cell)));
  const backspace = () => session.edit((real) => real.backspace());
  const keys = keypad(tap, backspace);
  const typed = sources(app, library, session);
  const search = activity(() => session.stop());

  const heading = element("h2", { tabindex: -1 }, say("purpose"));
  const verdict = element("p", { role: "status" });
  const ways = element("div", { class: "stack ways-out" });
  const follow = button(say("follow"), findSteps, "primary");
  const resume = button("", () => session.edit((real) => real.seek(session.view.stage?.position ?? 0)));
  const decide = element("div", { class: "decide" }, resume, follow);
  const play = button(say("playThis"), playThis, "plain");
  const clear = button(say("newPuzzle"), () => session.replace((real) => real.clear()), "plain");
  const undo = button(say("undo"), () => session.undo(), "plain");
  const root = element(
    "section",
    { class: "entering" },
    heading,
    element("div", { class: "setup" }, ...size.fields, ...goal.fields),
    element("div", { class: "stage" }, cells.root),
    element("div", { class: "verdict" }, verdict),
    keys.root,
    element(
      "div",
      { class: "outcome" },
      ways,
      decide,
      search.root,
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
  }

  /** @param {number} tile */
  function tap(tile) {
    const { cursor, spent } = session.view.cells;
    if (cursor === null || spent.includes(tile)) return;
    session.edit((real) => real.tap(tile));
    app.notices.announce(cellName(session.view.cells, cursor));
  }

  function findSteps() {
    const position = entered();
    if (!position || position.board === position.target) return;
    search.say(say("searching"));
    session.search(position, search.onprogress);
    search.root.querySelector("button")?.focus({ preventScroll: true });
  }

  function playThis() {
    const position = entered();
    if (position) app.router.carry("play", { board: position.board, goal: position.goal });
  }

  /** @returns {[words: Words, kind?: string]} */
  function judge() {
    const [{ cells, misfit }, position] = [session.view, entered()];
    if (session.isSearching) return [say("stopToBegin")];
    if (session.news) return [session.news];
    if (goal.isWaiting) return [say("typeGoal")];
    if (goalFault || misfit) return [goalFault ?? explain(misfit), "warning"];
    if (cells.cursor !== null && cells.tiles[cells.cursor] !== null) return [say("tapToCorrect")];
    if (!position) return [say("tapInOrder")];
    if (position.unsolvable)
      return [
        position.unsolvable.doubtsGoal ? goalDoubt(position.goal) : join([say("unsolvable"), say("waysOut")]),
        "warning",
      ];
    return [position.board === position.target ? say("solvedAlready") : say("solvable", cells), "ready"];
  }

  /** @param {boolean} isArriving Whether the steps were showing until now. */
  function show(isArriving) {
    const { view, isSearching } = session;
    if (isArriving || session.isReplaced) [goal.value, goalFault] = [view.goal, null];
    typed.show();
    const [position, { stage }] = [entered(), view];
    const why = position?.unsolvable;
    setVariables(root, { side: Math.max(view.cells.width, view.cells.height) });
    size.show(view.cells);
    cells.show(view.cells, why && !why.doubtsGoal ? why.swap : []);
    keys.show(view.cells);

    const [words, kind = ""] = judge();
    setText(verdict, words);
    verdict.className = kind;
    setChildren(ways, ...(why ? advice(why, session) : []));

    [decide.hidden, search.root.hidden, follow.hidden] = [isSearching, !isSearching, Boolean(why)];
    follow.ariaDisabled = String(!position || position.board === position.target);
    resume.hidden = !stage || (!stage.step && stage.target !== position?.board);
    if (stage) setText(resume, say("backToStep", { step: Math.min(stage.position + 1, stage.length) }));
    play.ariaDisabled = String(!position);
    undo.ariaDisabled = String(!session.canUndo);
  }

  return {
    root,
    show,
    start: heading,
    readFile: typed.readFile,
    onkeydown: typing(() => session.view.cells.tiles.length, tap, backspace),
  };
}
