// The screen on which a board's numbers are entered.

import { say } from "../../app/language.js";
import { button } from "../../ui/controls.js";
import { element, setVariables } from "../../ui/dom.js";
import { sizeMenus } from "../../ui/size-fields.js";
import { cellGrid } from "./cells.js";
import { goalButton, highestNumberButton } from "./goal.js";
import { keypad } from "./keypad.js";
import { followButton, judge, photoBeside, playButton } from "./numbered.js";
import { pictureButtons } from "./picture-buttons.js";
import { minor, newPuzzleButton, onward, resumeButton, screen, undoButton, verdict } from "./screen.js";
import { askForText } from "./text.js";

/** @import { Kit } from "./kit.js" */

/** @type {(state: import("./session.js").State, kit: Kit) => HTMLElement} */
export function entryScreen(state, kit) {
  const [{ view }, { session }] = [state, kit];
  const { cells, position, labels } = view;
  const why = position?.unsolvable;
  const toSwap = why && !why.doubtsGoal ? why.swap.map((tile) => labels[tile]) : [];
  const grid = cellGrid(
    cells.tiles.map((tile, cell) => ({
      tile,
      kind: toSwap.includes(tile ?? 0) && "marked",
      isCurrent: cell === cells.cursor,
    })),
    cells.width,
    (cell) => session.extendChange((real) => real.choose(cell)),
    { id: "real-board", "data-board": view.text },
  );
  const size = sizeMenus(cells, ({ width, height }) => session.change((real) => real.resize(width, height)));
  const setup = element("div", { class: "setup" }, element("div", { class: "sides" }, ...size), goalButton(view, kit));
  const root = screen(state, kit, {
    kind: "entering",
    title: say(view.stage ? "howItStands" : "whatNumbers"),
    // Someone who is lost has a size and a goal already, and may show the puzzle again.
    lead: [view.stage ? pictureButtons(say("choosePicture"), kit.pictures.take) : setup],
    stage: [photoBeside(view, kit, cells.cursor), grid],
    controls: [
      element(
        "div",
        { class: "hinted" },
        verdict(state, ...judge(view)),
        !view.isByHome && !view.stage && highestNumberButton(view, kit),
      ),
      keypad(view, kit),
      onward(state, session, undoButton(state, session), resumeButton(state, session), followButton(view, kit)),
      minor(
        button(say("typeOrPaste"), () => askForText(kit), "plain"),
        playButton(view, kit),
        newPuzzleButton(session),
      ),
      view.stage && setup,
    ],
  });
  return setVariables(root, { side: Math.max(cells.width, cells.height) });
}
