// The screens that ask where the blank is, and where it belongs.

import { say } from "../../../app/language.js";
import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { cellGrid } from "../cells.js";
import { pictureButtons } from "../picture-buttons.js";
import { showPieces } from "./pieces.js";
import { backButton, onward, screen } from "./screen.js";

/** @param {import("./screen.js").Kit} kit */
export function blankScreen({ session, album, look }) {
  const cells = cellGrid((cell) => session.edit((real) => real.markBlank(cell)));
  const numbers = button(say("showsNumbers"), () => session.replace((real) => real.takeNumbers()));
  const picture = button(say("showsPicture"), takePieces, "primary");
  const question = element("p", { class: "prompt-line" }, say("whatIsOnThem"));
  const { root, start, ask } = screen(session, cells.root, question, onward(backButton(session), numbers, picture));

  function takePieces() {
    const now = session.view.screen;
    if (now.name === "blank") look.atPieces(now.shot, now.blank);
  }

  function show() {
    const now = session.view.screen;
    if (now.name !== "blank") return;
    cells.show(now.shot.grid, (cell) => ({
      name: say(cell === now.blank ? "theBlank" : "aPiece"),
      kinds: [cell === now.blank && "ringed"],
      isCurrent: cell === now.blank,
    }));
    ask(say("isThisTheBlank"), say("tapTheBlank"), album.dress(root, now.shot));
  }

  return { root, start, show };
}

/** @param {import("./screen.js").Kit} kit */
export function homeScreen({ session, album, look }) {
  const cells = cellGrid((cell) => {
    const { arrangement, blankHome } = session.view;
    if (arrangement && (cell !== blankHome || session.isWaiting)) look.withBlankIn(arrangement.photos, cell);
  });
  const next = button(say("next"), () => session.isWaiting || session.edit((real) => real.acceptHome()), "primary");
  const undo = button(say("undo"), () => session.undo());
  const finished = pictureButtons(say("addFinished"), look.atFile, say("photographFinished"));
  const { root, start, ask } = screen(session, cells.root, finished, onward(backButton(session), undo, next));

  function show() {
    const { arrangement } = session.view;
    if (!arrangement) return;
    showPieces(cells, arrangement, []);
    next.ariaDisabled = String(session.isWaiting);
    undo.ariaDisabled = String(!session.canUndo);
    ask(say("whereBlank"), say("tapHomeOfPieces"), album.dress(root, arrangement.photos.puzzle));
  }

  return { root, start, show };
}
