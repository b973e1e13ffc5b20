// What the page says about a board that can't reach its goal.

import { say } from "../i18n.js";
import { button, row } from "../ui/controls.js";
import { byId, element, setChildren } from "../ui/dom.js";
import { warn } from "./notice.js";
import { act, game, isSameStart, view, watch } from "./session.js";

const card = element("section", { id: "warning", class: "card caution", hidden: true });

/** @param {import("../types.js").Unsolvable} why */
export function parityReason({ inversions, blankRow, needsEven }) {
  const [has, needs] = needsEven ? [say("odd"), say("even")] : [say("even"), say("odd")];
  return blankRow === null
    ? say("parityOdd", { inversions, has, needs })
    : say("parityEven", { inversions, row: blankRow, sum: inversions + blankRow, has, needs });
}

export function showWarning() {
  warn(say("unsolvable"));
  card.scrollIntoView({ block: "nearest" });
}

export function startWarning() {
  byId("results").append(card);
  watch((now, before) => {
    const why = now.position.unsolvable;
    card.hidden = !why;
    if (!why) return;
    const { otherGoal } = why;
    setChildren(
      card,
      element("h2", {}, say("unsolvable")),
      element("p", {}, parityReason(why)),
      row(button(say("shuffleInstead"), () => byId("shuffle").click(), "primary")),
      otherGoal && element("p", {}, say("otherGoal", { goal: say(otherGoal) })),
      otherGoal &&
        row(
          button(say("useGoal", { goal: say(otherGoal) }), () => act(() => game.open(view.position.board, otherGoal))),
        ),
    );
    if (!isSameStart(now, before)) warn(say("unsolvableSeeMore"));
  });
}
