// The other ways to enter a board: typed or pasted text, a file, and the board in play.

import { explain } from "../../app/errors.js";
import { LIMITS } from "../../engine/catalogue.js";
import { button, field, row } from "../../ui/controls.js";
import { element, setText } from "../../ui/dom.js";
import { fileButton, readText } from "../../ui/files.js";
import { say } from "./words.js";

/**
 * @param {import("../../app/router.js").App} app
 * @param {import("../../engine/types.js").Library} library
 * @param {import("./session.js").Session} session
 */
export function sources(app, library, session) {
  /** Whether the change being drawn came from the text. */
  let isReading = false;
  let isUnreadable = false;
  const fault = element("p", { id: "real-fault", class: "warning", role: "status" });
  const text = element("textarea", {
    rows: 1,
    placeholder: "1 2 3/4 0 6/7 5 8",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    "aria-describedby": fault.id,
    oninput: readTyped,
  });

  /** @param {unknown} error Null for none. */
  function showFault(error) {
    isUnreadable = error !== null;
    setText(fault, isUnreadable ? explain(error) : "");
  }

  function readTyped() {
    let board = "";
    try {
      if (text.value.trim()) board = library.readBoard(text.value);
      showFault(null);
    } catch (error) {
      showFault(error);
    }
    isReading = true;
    session.edit((real) => board && real.enter(board));
    isReading = false;
  }

  /** @param {File} file */
  async function readFile(file) {
    let content = "";
    try {
      content = await readText(file, LIMITS.boardBytes);
      const board = library.readBoard(content);
      session.replace((real) => real.enter(board));
    } catch (error) {
      if (session.view.isFollowing) return app.notices.warn(explain(error));
      // It may need only a small correction.
      if (content) text.value = content;
      setText(fault, explain(error));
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
      text.value = session.view.position?.board ?? "";
      showFault(null);
    },
  };
}
