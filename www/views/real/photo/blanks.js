// A picture puzzle's first screens: asking for its finished picture, and else where its blank belongs.

import { say } from "../../../app/language.js";
import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { cellGrid } from "../cells.js";
import { pictureButtons } from "../picture-buttons.js";
import { idleIf, minor, newPuzzleButton, onward, screen, undoButton, verdict } from "../screen.js";
import { pieceGrid } from "./pieces.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { State } from "../session.js"
 * @import { PhotoKit } from "./looking.js"
 */

/** @type {(state: State, kit: PhotoKit, marking: Rust.Screen & { name: "blank" }) => HTMLElement} */
export function piecesScreen(state, kit, { shot, blank }) {
  const { session, album, look } = kit;
  const { width, height } = shot.grid;
  const cells = Array.from({ length: width * height }, (_, cell) =>
    cell === blank ? { name: say("theBlank"), kind: "ringed", isCurrent: true } : { name: say("aPiece") },
  );
  const lack = album.lack(shot);
  const finished = pictureButtons(say("addFinished"), look.atFile, say("photographFinished"));
  finished.lastElementChild?.classList.add("primary");
  const root = screen(state, kit, {
    kind: "photographed asking-for-finished",
    title: say("haveFinished"),
    lead: [lack ? verdict(state, lack, "warning") : verdict(state, say("whyFinished"))],
    stage: [cellGrid(cells, width, (cell) => session.changeForGood((real) => real.markBlank(cell)))],
    controls: [
      element("p", { class: "quiet" }, say("tapTheBlank")),
      finished,
      button(say("guessIt"), () => look.atPieces(shot, blank)),
      minor(
        button(say("adjustGrid"), () => session.change((real) => real.adjustGrid()), "plain"),
        button(say("showsNumbers"), () => session.change((real) => real.takeNumbers()), "plain"),
        newPuzzleButton(session),
      ),
    ],
  });
  return album.dress(root, shot);
}

/** @type {(state: State, kit: PhotoKit, arrangement: Rust.Arrangement) => HTMLElement} */
export function homeScreen(state, kit, arrangement) {
  const [{ awaited, view }, { session, album, look }, { photos, homesTried }] = [state, kit, arrangement];
  const lack = album.lack(photos.puzzle);
  const accept = () => awaited || session.changeForGood((real) => real.acceptHome());
  const choose = (/** @type {number} */ cell) => {
    if (cell === view.blankHome) session.stopAndShow();
    else if (homesTried.includes(cell)) session.change((real) => real.restoreHome(cell));
    else look.withBlankIn(photos, cell);
  };
  const root = screen(state, kit, {
    kind: "photographed",
    title: say("whereBlank"),
    lead: [lack ? verdict(state, lack, "warning") : verdict(state, say("tapHomeOfPieces"))],
    stage: [pieceGrid(arrangement, [], choose)],
    controls: [
      onward(state, session, undoButton(state, session), button(say("next"), accept, "primary", idleIf(awaited))),
    ],
  });
  return album.dress(root, photos.puzzle);
}
