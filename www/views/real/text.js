// The other ways to enter a board: typed or pasted text, a file, and the board in play.

import { explain, isRefusal } from "../../app/errors.js";
import { shownDialog } from "../../app/history.js";
import { say } from "../../app/language.js";
import { LIMITS } from "../../engine/catalogue.js";
import { button, field, row } from "../../ui/controls.js";
import { openView } from "../../ui/dialog.js";
import { element, typedIn } from "../../ui/dom.js";
import { fileButton, readText } from "../../ui/files.js";
import { twoBoardsQuestion } from "../../ui/two-boards.js";
import { screenName } from "./session.js";

/** @import { Kit } from "./kit.js" */

/**
 * What a text does to the puzzle. Throws, before anything has changed, if it is no board.
 * @type {(library: Kit["library"], text: string) => import("./session.js").Change}
 */
function read(library, text) {
  if (library.isNumberedByHome(text)) return (real) => real.enterByHome(text);
  const { board, goal } = library.readProblem(text);
  // This refuses a goal of another size.
  if (goal) library.position(board, goal);
  return (real) => [real.enter(board), goal && real.aimFor(goal)];
}

/**
 * Enters the board that a text has, or else shows the text for mending.
 * @param {Kit} kit
 * @param {string} text
 * @param {boolean} [isAnother] Whether it is another puzzle, and no correction of this one.
 */
export function takeText(kit, text, isAnother = screenName(kit.session.state) !== "entry") {
  const { session } = kit;
  const { hasWork, text: entered, stage } = session.state.view;
  try {
    const change = read(kit.library, text);
    shownDialog()?.close();
    // Typing over a whole board may be a correction or the next puzzle, so both are kept.
    if (!isAnother && entered && !stage && entered !== text.trim()) session.keepApart();
    session.change((real) => [isAnother && hasWork && real.startAnother(), change(real)], { typed: "" });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    session.update({ typed: text });
    askForText(kit, error);
  }
}

/**
 * @param {Kit} kit
 * @param {File} file A picture or a text.
 */
export async function takeFile(kit, file) {
  const wantsPicture = !/^(start|entry|steps)$/.test(screenName(kit.session.state));
  try {
    if (!wantsPicture && !file.type.startsWith("image/"))
      return takeText(kit, await readText(file, LIMITS.boardBytes), true);
  } catch (error) {
    if (!isRefusal(error) || error.internal.reason !== "Picture") return askForText(kit, error);
  }
  shownDialog()?.close();
  kit.pictures.take(file);
}

/**
 * The text is kept in the place's state, so that shutting this loses none of it.
 * @param {Kit} kit
 * @param {unknown} [error] Why the text or a file was refused.
 */
export function askForText(kit, error = null) {
  const { app, session } = kit;
  const { typed, isAtStart, view: puzzle } = session.state;
  const text = typed || (!isAtStart && puzzle.text) || "";
  const { dialog, view } = openView(say("typeOrPaste"), { text, error }, ({ text, error }) => [
    field(
      say("boardAsText"),
      element("textarea", {
        rows: 4,
        value: text,
        placeholder: "1 2 3\n4 0 6\n7 5 8",
        "aria-describedby": "real-fault",
        oninput,
      }),
    ),
    element(
      "div",
      { id: "real-fault", role: "status" },
      error !== null &&
        (twoBoardsQuestion(error, (chosen) => takeText(kit, chosen)) ??
          element("p", { class: "warning" }, explain(error))),
    ),
    button(say("useThisBoard"), () => takeText(kit, text), "primary"),
    row(
      fileButton(say("openFile"), "", (file) => takeFile(kit, file)),
      button(say("boardInPlay"), takeBoardInPlay),
    ),
  ]);
  view.update();
  dialog.querySelector("textarea")?.focus();

  /** @param {Event} event */
  function oninput(event) {
    session.update({ typed: typedIn(event) });
    view.update({ text: typedIn(event), error: null });
  }

  function takeBoardInPlay() {
    const { board, goal } = app.boardInPlay();
    dialog.close();
    session.open({ board, goal });
  }
}
