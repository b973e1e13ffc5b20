// The other ways to enter a board: typed or pasted text, a file, and the board in play.

import { explain, isRefusal } from "../../app/errors.js";
import { say } from "../../app/language.js";
import { LIMITS } from "../../engine/catalogue.js";
import { button, field, row } from "../../ui/controls.js";
import { element, setChildren } from "../../ui/dom.js";
import { fileButton, readText } from "../../ui/files.js";
import { twoBoardsQuestion } from "../../ui/two-boards.js";

/**
 * @param {import("../../app/router.js").App} app
 * @param {import("../../engine/types.js").Library} library
 * @param {import("./session.js").Session} session
 * @param {(file: File) => unknown} onpicture
 */
export function sources(app, library, session, onpicture) {
  /** Whether the change being drawn came from the text. */
  let isReading = false;
  let isUnreadable = false;
  /** Whether the board that is entered was typed since the field got the focus. */
  let isTyped = false;
  const fault = element("div", { id: "real-fault", role: "status" });
  const text = element("textarea", {
    rows: 1,
    placeholder: "1 2 3/4 0 6/7 5 8",
    "aria-describedby": fault.id,
    oninput: readTyped,
    onblur() {
      isTyped = false;
    },
  });

  /** @param {unknown} error Null for none. */
  function showFault(error) {
    isUnreadable = error !== null;
    tell(error);
  }

  /** @param {unknown} error */
  function tell(error) {
    const question = twoBoardsQuestion(error, (written) => {
      text.value = written;
      readTyped();
    });
    setChildren(fault, error !== null && (question ?? element("p", { class: "warning" }, explain(error))));
  }

  /**
   * What a text does to the state. Throws, before anything has changed, if it is no board.
   * @param {string} written
   * @returns {{ change: import("./session.js").Change, hasGoal: boolean }}
   */
  function read(written) {
    if (library.isNumberedByHome(written)) return { change: (real) => real.enterByHome(written), hasGoal: true };
    const { board, goal } = library.readProblem(written);
    // This refuses a goal of another size.
    if (goal) library.position(board, goal);
    return { change: (real) => [real.enter(board), goal && real.aimFor(goal)], hasGoal: goal !== null };
  }

  function readTyped() {
    /** @type {ReturnType<typeof read> | null} */
    let problem = null;
    try {
      if (text.value.trim()) problem = read(text.value);
      showFault(null);
    } catch (error) {
      showFault(error);
    }
    isReading = true;
    // Typing over a whole board may be a correction or the next puzzle, so both are kept.
    const { text: entered, stage } = session.view;
    if (problem && !isTyped && entered && !stage && entered !== text.value.trim()) session.keepApart();
    isTyped ||= problem !== null;
    if (problem?.hasGoal) session.replace(problem.change);
    else session.edit((real) => problem?.change(real));
    isReading = false;
  }

  /** @param {File} file */
  async function readFile(file) {
    let content = "";
    try {
      content = await readText(file, LIMITS.boardBytes);
      const { change } = read(content);
      // A file is another puzzle, unless all that was chosen here so far is its goal.
      session.replace((real) => [session.view.hasWork && real.startAnother(), change(real)]);
    } catch (error) {
      if (isRefusal(error) && error.internal.reason === "Picture") return onpicture(file);
      if (session.view.isFollowing) return app.notices.warn(explain(error));
      // It may need only a small correction.
      if (content) text.value = content;
      tell(error);
      fault.scrollIntoView({ block: "nearest" });
    }
  }

  function takeBoardInPlay() {
    const { board, goal } = app.boardInPlay();
    session.open({ board, goal });
  }

  return {
    root: element(
      "div",
      { class: "stack sources" },
      field(say("typeOrPaste"), text),
      fault,
      row(fileButton(say("openFile"), "", readFile), button(say("boardInPlay"), takeBoardInPlay)),
    ),
    readFile,
    /** Whether what was typed last is no board, so that the cells aren't what the user means. */
    get isUnreadable() {
      return isUnreadable;
    },
    /** The text follows the cells, except where that would lose text that was never read. */
    show() {
      if (isReading) return;
      const isInStep = text.value === "" || !fault.textContent || session.isReplaced;
      isUnreadable = false;
      if (!isInStep) return;
      text.value = session.view.text ?? "";
      showFault(null);
    },
  };
}
