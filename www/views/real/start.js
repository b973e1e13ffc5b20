// The first screen: what this place does, and the ways to begin.

import { say } from "../../app/language.js";
import { BoardView } from "../../ui/board.js";
import { button } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";
import { drawnFor } from "../../ui/patch.js";
import { twoLines } from "../../ui/saved-list.js";
import { myPuzzlesButton, progress } from "./my-puzzles.js";
import { pictureButtons } from "./picture-buttons.js";
import { markPush, pushInWords } from "./pushes.js";
import { minor, screen, verdict } from "./screen.js";
import { askForText } from "./text.js";

/** @type {import("../../app/router.js").Parcel} */
const EXAMPLE = {
  board: "4 1 3/7 2 6/5 0 8",
  goal: "ordered",
  moves: ["LEFT", "UP", "UP", "RIGHT", "DOWN", "DOWN", "RIGHT"],
};
/** @type {import("../../engine/types.js").Rust.Push} */
const FIRST_PUSH = { tile: 5, others: [], way: "RIGHT", row: 3, column: 1 };

function exampleBoard() {
  const board = new BoardView(element("span", { "aria-hidden": "true" }));
  board.show(EXAMPLE.board, "1 2 3/4 5 6/7 8 0");
  markPush(board, FIRST_PUSH);
  return board.root;
}

/** @type {(state: import("./session.js").State, kit: import("./kit.js").Kit) => HTMLElement} */
export function startScreen(state, kit) {
  const [{ view, canUndo }, { session }] = [state, kit];
  const tryExample = () => session.open(EXAMPLE);
  const goOn = () => session.stopAndShow({ isAtStart: false, news: null }, "on");
  const enterNumbers = () => session.change((real) => view.hasWork && real.startAnother());
  const pictures = pictureButtons(say("choosePicture"), kit.pictures.take);
  // The camera has a button only on a phone.
  if (!view.hasWork) pictures.children[matchMedia("(pointer: coarse)").matches ? 0 : 1].classList.add("primary");
  return screen(state, kit, {
    kind: "starting",
    title: say("purpose"),
    lead: [verdict(state, say("promise"))],
    stage: [
      element(
        "div",
        { class: "sample", onclick: tryExample },
        drawnFor(EXAMPLE, exampleBoard),
        element("b", { "aria-hidden": "true" }, pushInWords(FIRST_PUSH, FIRST_PUSH.tile)),
      ),
    ],
    controls: [
      view.hasWork && button(twoLines(say("continue"), progress(view)), goOn, "primary large"),
      pictures,
      button(say("enterNumbers"), enterNumbers),
      minor(
        button(say("tryExample"), tryExample, "plain"),
        button(say("typeOrPaste"), () => askForText(kit), "plain"),
        myPuzzlesButton(kit),
        canUndo && !view.hasWork && button(say("undo"), () => session.undo(), "plain"),
      ),
      element("p", { class: "quiet" }, say("staysHere")),
    ],
  });
}
