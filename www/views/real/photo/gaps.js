// The screens that ask where the gap is, and where it belongs.

import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { cellGrid } from "../cells.js";
import { pictureButtons } from "../picture-buttons.js";
import { showPieces } from "./pieces.js";
import { backButton, onward, screen } from "./screen.js";
import { say } from "./words.js";

/** @param {import("./screen.js").Kit} kit */
export function gapScreen({ session, album, look }) {
  const cells = cellGrid((cell) => session.edit((real) => real.markGap(cell)));
  const numbers = button(say("showsNumbers"), () => session.replace((real) => real.takeNumbers()));
  const picture = button(say("showsPicture"), takePieces, "primary");
  const question = element("p", { class: "prompt-line" }, say("whatIsOnThem"));
  const { root, start, ask } = screen(session, cells.root, question, onward(backButton(session), numbers, picture));

  function takePieces() {
    const now = session.view.screen;
    if (now.name === "gap") look.atPieces(now.shot, now.gap);
  }

  function show() {
    const now = session.view.screen;
    if (now.name !== "gap") return;
    cells.show(now.shot.grid, (cell) => ({
      name: say(cell === now.gap ? "blank" : "aPiece"),
      kinds: [cell === now.gap && "ringed"],
      isCurrent: cell === now.gap,
    }));
    ask(say("isThisTheGap"), say("tapTheGap"), album.dress(root, now.shot));
  }

  return { root, start, show };
}

/** @param {import("./screen.js").Kit} kit */
export function homeScreen({ session, album, look }) {
  const cells = cellGrid((cell) => {
    const { arrangement, gapHome } = session.view;
    if (arrangement && (cell !== gapHome || session.isWaiting)) look.withGapIn(arrangement.photos, cell);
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
    ask(say("whereGap"), say("tapHomeOfPieces"), album.dress(root, arrangement.photos.puzzle));
  }

  return { root, start, show };
}
