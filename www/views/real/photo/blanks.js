// The screens that ask where the blank is, and where it belongs.

import { say } from "../../../app/language.js";
import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { cellGrid } from "../cells.js";
import { pictureButtons } from "../picture-buttons.js";
import { idleIf, onward, screen, undoButton, verdict } from "../screen.js";
import { pieceGrid } from "./pieces.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { State } from "../session.js"
 * @import { PhotoKit } from "./looking.js"
 */

/** @type {(state: State, kit: PhotoKit, marking: Rust.Screen & { name: "blank" }) => HTMLElement} */
export function blankScreen(state, kit, { shot, blank }) {
  const { session, album, look } = kit;
  const { width, height } = shot.grid;
  const cells = Array.from({ length: width * height }, (_, cell) =>
    cell === blank ? { name: say("theBlank"), kind: "ringed", isCurrent: true } : { name: say("aPiece") },
  );
  const lack = album.lack(shot);
  const root = screen(state, kit, {
    kind: "photographed",
    title: say("isThisTheBlank"),
    lead: [lack ? verdict(state, lack, "warning") : verdict(state, say("tapTheBlank"))],
    stage: [cellGrid(cells, width, (cell) => session.changeForGood((real) => real.markBlank(cell)))],
    controls: [
      element("h3", {}, say("whatIsOnThem")),
      onward(
        state,
        session,
        button(say("showsNumbers"), () => session.change((real) => real.takeNumbers())),
        button(say("showsPicture"), () => look.atPieces(shot, blank), "primary"),
      ),
    ],
  });
  return album.dress(root, shot);
}

/** @type {(state: State, kit: PhotoKit, arrangement: Rust.Arrangement) => HTMLElement} */
export function homeScreen(state, kit, arrangement) {
  const [{ awaited, view }, { session, album, look }, { photos }] = [state, kit, arrangement];
  const lack = album.lack(photos.puzzle);
  const accept = () => awaited || session.changeForGood((real) => real.acceptHome());
  const root = screen(state, kit, {
    kind: "photographed",
    title: say("whereBlank"),
    lead: [lack ? verdict(state, lack, "warning") : verdict(state, say("tapHomeOfPieces"))],
    stage: [
      pieceGrid(arrangement, [], (cell) => (cell !== view.blankHome || awaited) && look.withBlankIn(photos, cell)),
    ],
    controls: [
      pictureButtons(say("addFinished"), look.atFile, say("photographFinished")),
      onward(state, session, undoButton(state, session), button(say("next"), accept, "primary", idleIf(awaited))),
    ],
  });
  return album.dress(root, photos.puzzle);
}
