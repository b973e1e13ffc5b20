// The screen that shows a board as it was read, beside its photo, and asks about each doubtful tile.

import { join, say } from "../../../app/language.js";
import { rowAndColumn, setFace } from "../../../ui/board.js";
import { button } from "../../../ui/controls.js";
import { element, setVariables } from "../../../ui/dom.js";
import { cellGrid, tileName } from "../cells.js";
import { goalButton } from "../goal.js";
import { keypad } from "../keypad.js";
import { followButton, judge, photoBeside, playButton } from "../numbered.js";
import { pictureButtons } from "../picture-buttons.js";
import { minor, newPuzzleButton, onward, resumeButton, screen, undoButton, verdict } from "../screen.js";
import { singleTap } from "../single-tap.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Rust } from "../../../engine/types.js"
 * @import { State } from "../session.js"
 * @import { PhotoKit } from "./looking.js"
 */

/** A larger board needs all of a phone's width, so its photo goes with the controls. */
const LARGEST_BESIDE = 6;

/** A tile's piece of the photo, with the numbers that it may have. @type {(view: Rust.RealView, kit: PhotoKit, doubt: Rust.Doubt) => HTMLElement} */
function question({ cells }, { app, session }, { cell, rival }) {
  const place = rowAndColumn(cell, cells.width);
  const choice = (/** @type {number} */ tile) => {
    const answer = () => {
      session.change((real) => real.correct(cell, tile));
      app.notices.announce(say("cell", { ...place, tile: tileName(tile) }));
    };
    return element("button", { class: tile ? "key" : "blank-key", ...singleTap(answer) }, tile || say("blankKey"));
  };
  return element(
    "div",
    { class: "doubt", role: "group", "aria-label": join([say("whichNumber"), say("place", place)], " ") },
    setFace(element("span", { class: "close-up" }), cell, cells.width),
    element("b", { "aria-hidden": "true" }, say("whichNumber")),
    element(
      "div",
      { class: "choices" },
      ...[...new Set([cells.tiles[cell] ?? 0, rival])].map(choice),
      button(say("another"), () => session.extendChange((real) => real.choose(cell))),
    ),
  );
}

/** @type {(view: Rust.RealView, doubts: Rust.Doubt[]) => [words: Words, kind?: string]} */
function judgeReading(view, doubts) {
  if (view.cells.cursor !== null) return [say("tapToCorrect")];
  if (doubts.length === 0) {
    const [words, kind] = judge(view);
    return [kind === "ready" ? join([words, say("tapToMend")]) : words, kind];
  }
  return view.position?.unsolvable
    ? [say("misread"), "warning"]
    : [say("checkNumbers", { n: new Set(doubts.map(({ cell }) => cell)).size })];
}

/** @type {(state: State, kit: PhotoKit, shot: Rust.FramedPhoto, doubts: Rust.Doubt[]) => HTMLElement} */
export function readingScreen(state, kit, shot, doubts) {
  const [{ view }, { session, album, look }] = [state, kit];
  const [{ cells }, [doubt], lack] = [view, doubts, album.lack(shot)];
  const pieces = cells.tiles.map((tile, cell) => {
    const isDoubtful = doubts.some((it) => it.cell === cell);
    const name = isDoubtful ? join([tile ? String(tile) : say("theBlank"), say("doubtful")], ", ") : undefined;
    return { tile, name, isDoubtful, isCurrent: cell === cells.cursor };
  });
  const choose = (/** @type {number} */ cell) => session.extendChange((real) => real.choose(cell));
  const [side, photo] = [Math.max(cells.width, cells.height), photoBeside(view, kit, cells.cursor ?? doubt?.cell)];
  const root = screen(state, kit, {
    kind: "entering reading",
    title: say(view.stage ? "howItStands" : "isThisIt"),
    lead: [],
    stage: [
      side <= LARGEST_BESIDE && photo,
      cellGrid(pieces, cells.width, choose, { id: "real-board", "data-board": view.text }),
    ],
    controls: [
      lack && doubt ? verdict(state, lack, "warning") : verdict(state, ...judgeReading(view, doubts)),
      cells.cursor !== null ? keypad(view, kit) : doubt && question(view, kit, doubt),
      onward(state, session, undoButton(state, session), resumeButton(state, session), followButton(view, kit)),
      side > LARGEST_BESIDE && element("figure", { class: "reference" }, photo),
      element(
        "div",
        { class: "setup" },
        goalButton(view, kit),
        button(say("adjustGrid"), () => session.change((real) => real.adjustGrid()), "plain"),
      ),
      pictureButtons(say("choosePicture"), look.atFile),
      minor(
        button(say("notNumbers"), () => look.atPicture(shot), "plain"),
        playButton(view, kit),
        newPuzzleButton(session),
      ),
    ],
  });
  return setVariables(album.lend(root, shot), { side });
}
