// The screens on which pieces are swapped: into the finished picture, or to how they stand now.

import { say } from "../../../app/language.js";
import { button, iconButton } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { pictureButtons } from "../picture-buttons.js";
import { idleIf, minor, newPuzzleButton, onward, resumeButton, screen, undoButton, verdict } from "../screen.js";
import { openMistakes } from "./mistakes.js";
import { pieceGrid } from "./pieces.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Rust } from "../../../engine/types.js"
 * @import { Session, State } from "../session.js"
 * @import { PhotoKit } from "./looking.js"
 */

const ROLLS = /** @type {const} */ ([
  ["LEFT", "back"],
  ["UP", "up"],
  ["DOWN", "down"],
  ["RIGHT", "forward"],
]);

/** @param {PhotoKit} kit */
function findSteps({ session, album }) {
  if (session.state.awaited) return;
  const wasUnsolvable = session.state.view.position?.unsolvable;
  session.changeForGood((real) => real.swapTwins());
  const { position, arrangement } = session.state.view;
  if (!position?.unsolvable) return session.search(wasUnsolvable ? say("twinsSwapped") : null);
  session.update({ isTried: true });
  if (arrangement)
    album.dress(openMistakes(position.unsolvable, arrangement, position, session), arrangement.photos.puzzle);
}

/** @type {(state: State, arrangement: Rust.Arrangement) => [words: Words, kind?: string]} */
function judge({ view, isTried, canUndo }, { held, doubtful, photos, isMisfit }) {
  if (isTried) return [say("unsolvable"), "warning"];
  if (held !== null) return [say("tapSecond")];
  if (isMisfit && canUndo) return [say("mostlyDoubtful"), "warning"];
  if (doubtful.length > 0) return [say("checkDoubtful", { n: doubtful.length })];
  if (view.position?.isSolved) return [say("solvedAlready")];
  if (view.screen.name === "picture") return [say(photos.finished ? "matchedFinished" : "guessed")];
  return [say(photos.latest ? "matchedLatest" : "shouldStandSo")];
}

/** @param {Session} session */
const rollButtons = (session) =>
  element(
    "div",
    { class: "photo-tools" },
    element("span", { class: "quiet" }, say("roll")),
    ...ROLLS.map(([way, icon]) =>
      iconButton(icon, say("rollWay", { way: say(`way${way}`) }), () => session.change((real) => real.roll(way))),
    ),
  );

/** @type {(state: State, kit: PhotoKit, arrangement: Rust.Arrangement) => HTMLElement} */
export function arrangingScreen(state, kit, arrangement) {
  const [{ view, isTried, awaited }, { session, album, look }] = [state, kit];
  const { photos, doubtful, alike } = arrangement;
  const isGoal = view.screen.name === "picture";
  const [lack, other] = [album.lack(photos.puzzle), isGoal ? photos.finished : photos.latest];
  const touch = (/** @type {number} */ cell) => session.change((real) => real.touch(cell));
  const follow = button(say("follow"), () => findSteps(kit), "primary", idleIf(awaited || view.position?.isSolved));
  const caption = element("figcaption", { class: "quiet" }, say(isGoal ? "yourFinished" : "yourLatest"));
  const root = screen(state, kit, {
    kind: "photographed",
    title: say(isGoal ? "howItShouldLook" : "howItStands"),
    lead: [lack ? verdict(state, lack, "warning") : verdict(state, ...judge(state, arrangement))],
    stage: [pieceGrid(arrangement, isTried ? [...doubtful, ...alike[0]] : doubtful, touch)],
    controls: [
      isGoal && rollButtons(session),
      isGoal
        ? pictureButtons(say(other ? "changeFinished" : "addFinished"), look.atFile, say("photographFinished"))
        : pictureButtons(say("choosePicture"), look.atFile),
      onward(state, session, undoButton(state, session), resumeButton(state, session), follow),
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
