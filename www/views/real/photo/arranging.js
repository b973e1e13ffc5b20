// The screens on which pieces are swapped: into the finished picture, or to how they stand now.

import { say } from "../../../app/language.js";
import { button, iconButton } from "../../../ui/controls.js";
import { element, setChildren, setText } from "../../../ui/dom.js";
import { cellGrid } from "../cells.js";
import { pictureButtons } from "../picture-buttons.js";
import { searching } from "../searching.js";
import { mistakes } from "./mistakes.js";
import { showPieces } from "./pieces.js";
import { backButton, onward, screen } from "./screen.js";

const ROLLS = /** @type {const} */ ([
  ["LEFT", "back"],
  ["UP", "up"],
  ["DOWN", "down"],
  ["RIGHT", "forward"],
]);

/**
 * @param {import("./screen.js").Kit} kit
 * @param {"picture" | "standing"} name
 */
export function arrangingScreen({ session, album, look }, name) {
  const isGoal = name === "picture";
  /**
   * Every swap changes whether it can be solved, so that is told only of a view that was tried.
   * @type {import("../../../engine/types.js").Rust.RealView | null}
   */
  let tried = null;
  const cells = cellGrid((cell) => session.amend((real) => real.touch(cell)));
  const search = searching(session);
  const follow = button(say("follow"), findSteps, "primary");
  const undo = button(say("undo"), () => session.undo(), "plain");
  const rolls = ROLLS.map(([way, icon]) =>
    iconButton(icon, say("rollWay", { way: say(`way${way}`) }), () => session.amend((real) => real.roll(way))),
  );
  const toPicture = button(say("changePicture"), () => session.edit((real) => real.goBack()), "plain");
  const tools = isGoal ? [element("span", { class: "quiet" }, say("roll")), ...rolls] : [toPicture];
  const decide = onward(isGoal ? backButton(session) : search.resume, follow);
  const label = element("span", {}, say("choosePicture"));
  const another = pictureButtons(label, look.atFile, isGoal ? say("photographFinished") : undefined);
  const ways = element("div", { class: "stack ways-out" });
  const caption = element("figcaption", { class: "quiet" }, say(isGoal ? "yourFinished" : "yourLatest"));
  const other = element("figure", { class: "reference" }, element("div", { class: "straight" }), caption);
  const { root, start, ask } = screen(
    session,
    cells.root,
    element("div", { class: "photo-tools" }, ...tools, undo),
    another,
    decide,
    search.activity,
    ways,
    other,
    element(
      "div",
      { class: "minor" },
      isGoal && search.resume,
      button(say("newPuzzle"), () => session.startAnother(), "plain"),
    ),
  );

  function findSteps() {
    if (session.isWaiting) return;
    let hasSwapped = false;
    session.edit((real) => {
      hasSwapped = real.swapTwins();
    });
    if (hasSwapped) session.tell(say("twinsSwapped"));
    const { position } = session.view;
    if (!position?.unsolvable) return search.start(position, session.news);
    tried = session.view;
    show();
    ways.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("../../../engine/types.js").Rust.Arrangement} arrangement */
  function hint({ held, doubtful, photos }) {
    const { position } = session.view;
    if (session.isSearching) return say("stopToBegin");
    if (held !== null) return say("tapSecond");
    if (doubtful.length > 0) return say("checkDoubtful", { n: doubtful.length });
    if (position?.isSolved) return say("solvedAlready");
    if (isGoal) return say(photos.finished ? "matchedFinished" : "guessed");
    return say(photos.latest ? "matchedLatest" : "shouldStandSo");
  }

  function show() {
    const { arrangement, position } = session.view;
    if (!arrangement || !position) return;
    const { photos, doubtful, alike } = arrangement;
    const why = tried === session.view ? position.unsolvable : null;
    showPieces(cells, arrangement, why ? [...doubtful, ...alike[0]] : doubtful);
    const isMisfit = session.canUndo && arrangement.held === null && arrangement.isMisfit;
    const misfit = isMisfit ? say("mostlyDoubtful") : null;
    const lack = album.dress(root, photos.puzzle);
    ask(say(isGoal ? "howItShouldLook" : "howItStands"), hint(arrangement), why ? say("unsolvable") : (lack ?? misfit));
    setChildren(ways, why && mistakes(why, arrangement, position, session));

    const shot = isGoal ? photos.finished : photos.latest;
    if (isGoal) setText(label, say(shot ? "changeFinished" : "addFinished"));
    other.hidden = !shot || album.dress(other, shot) !== null;
    search.show();
    decide.hidden = session.isSearching;
    follow.ariaDisabled = String(session.isWaiting || position.isSolved);
    undo.ariaDisabled = String(!session.canUndo);
  }

  return { root, start, show };
}
