// The screens on which pieces are swapped: into the finished picture, or to how they stand now.

import { join, say } from "../../../app/language.js";
import { layout } from "../../../engine/game.js";
import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { pictureButtons } from "../picture-buttons.js";
import { thumb } from "../pushes.js";
import { idleIf, minor, newPuzzleButton, onward, resumeButton, screen, undoButton, verdict } from "../screen.js";
import { singleTap } from "../single-tap.js";
import { openMistakes, suspects } from "./mistakes.js";
import { pieceGrid } from "./pieces.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Rust } from "../../../engine/types.js"
 * @import { Session, State } from "../session.js"
 * @import { PhotoKit } from "./looking.js"
 */

/** The way on. A picture that is out of reach stays in sight, to be looked over. @type {(state: State, kit: PhotoKit, arrangement: Rust.Arrangement) => HTMLElement} */
function mainButton({ view: { position }, isTried, awaited }, { session, album }, arrangement) {
  const why = position?.unsolvable;
  // A double tap would confirm a picture that nobody has looked over.
  const primary = (/** @type {import("../../../words/keys.js").Key} */ label, /** @type {() => unknown} */ act) =>
    element(
      "button",
      { class: !arrangement.isMisfit && "primary", ...singleTap(act), ...idleIf(awaited || position?.isSolved) },
      say(label),
    );
  if (!why || !isTried) {
    const follow = () => awaited || (why ? session.update({ isTried: true }) : session.search());
    return primary(arrangement.isGuess ? "itIsRight" : "follow", follow);
  }
  if (!arrangement.twins) {
    const advise = () => album.dress(openMistakes(why, arrangement, position, session), arrangement.photos.puzzle);
    return primary("whatToDo", advise);
  }
  const swapTwins = () => {
    session.change((real) => real.swapTwins());
    session.search(say("twinsSwapped"));
  };
  return primary("allInPlace", swapTwins);
}

/** @type {(state: State, arrangement: Rust.Arrangement) => [words: Words, kind?: string]} */
function judge({ view, isTried, canUndo }, { held, doubtful, photos, isMisfit, isGuess, shifts, twins }) {
  if (isTried) return [say(twins ? "lookItOver" : "outOfReach"), "warning"];
  if (held !== null) return [say("tapSecond")];
  if (isGuess) return [join([say("guessed"), shifts.length > 1 ? say("chooseShift") : ""])];
  if (isMisfit && canUndo) return [say("mostlyDoubtful"), "warning"];
  if (doubtful.length > 0) return [say("checkDoubtful", { n: doubtful.length })];
  if (view.position?.isSolved) return [say("solvedAlready")];
  if (view.screen.name === "picture") return [say("matchedFinished")];
  return [say(photos.latest ? "matchedLatest" : "shouldStandSo")];
}

/** Small pictures of what a guess would be if it is wrapped round. @type {(arrangement: Rust.Arrangement, session: Session) => HTMLElement} */
function shiftButtons({ shifts, board, seen }, session) {
  const choice = (/** @type {Rust.Board} */ shift, /** @type {number} */ which) =>
    element(
      "button",
      {
        "aria-label": say("shift", { n: which + 1, count: shifts.length }),
        "aria-pressed": String(shift === board),
        onclick: () => session.change((real) => real.shift(which)),
      },
      ...layout(shift).tiles.map((tile) => (tile ? thumb(seen, tile) : element("span"))),
    );
  return element("div", { class: "shifts", role: "group", "aria-label": say("shifts") }, ...shifts.map(choice));
}

/** @type {(state: State, kit: PhotoKit, arrangement: Rust.Arrangement) => HTMLElement} */
export function arrangingScreen(state, kit, arrangement) {
  const [{ view, isTried }, { session, album, look }] = [state, kit];
  const { photos, doubtful, alike, isGuess, twins } = arrangement;
  const isGoal = view.screen.name === "picture";
  const [lack, other] = [album.lack(photos.puzzle), isGoal ? photos.finished : photos.latest];
  const touch = (/** @type {number} */ cell) => session.change((real) => real.touch(cell));
  const caption = element("figcaption", { class: "quiet" }, say(isGoal ? "yourFinished" : "yourLatest"));
  const pictures = isGoal
    ? pictureButtons(say(other ? "changeFinished" : "addFinished"), look.atFile, say("photographFinished"))
    : pictureButtons(say("choosePicture"), look.atFile);
  const root = screen(state, kit, {
    kind: isGuess ? "photographed guessed" : "photographed",
    title: say(isGoal ? "howItShouldLook" : "howItStands"),
    lead: [lack ? verdict(state, lack, "warning") : verdict(state, ...judge(state, arrangement))],
    stage: [pieceGrid(arrangement, isTried && !twins ? [...doubtful, ...alike[0]] : doubtful, touch)],
    controls: [
      isGuess && !lack && shiftButtons(arrangement, session),
      isTried && !twins ? suspects(arrangement, session) : pictures,
      onward(
        state,
        session,
        undoButton(state, session),
        resumeButton(state, session),
        mainButton(state, kit, arrangement),
      ),
      minor(
        !isGoal && button(say("changePicture"), () => session.changeForGood((real) => real.goBack()), "plain"),
        newPuzzleButton(session),
      ),
      other &&
        !album.lack(other) &&
        album.dress(element("figure", { class: "reference" }, element("div", { class: "straight" }), caption), other),
    ],
  });
  return album.dress(root, photos.puzzle);
}
