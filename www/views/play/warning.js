// What the page says about a board that can't reach its goal.

import { say } from "../../app/language.js";
import { goalDoubt, goalName, parityReason } from "../../app/words.js";
import { button, row } from "../../ui/controls.js";
import { byId, element, setChildren } from "../../ui/dom.js";
import { resultCard } from "./results.js";
import { isSameGame } from "./session.js";

/** @param {import("./session.js").Session} session */
export function startWarning(session) {
  const { root, dock } = resultCard("warning");
  byId("results").append(root);

  /** @param {import("../../engine/types.js").Rust.Position} position */
  function draw({ goal, unsolvable: why }) {
    root.hidden = !why;
    if (!why) return;
    const { otherGoal, doubtsGoal } = why;
    const shuffle = button(say("shuffleInstead"), () => byId("shuffle").click(), doubtsGoal ? "" : "primary");
    const aim =
      otherGoal &&
      button(
        say("useGoal", { goal: goalName(otherGoal) }),
        () => session.act((state) => state.aimFor(otherGoal)),
        doubtsGoal ? "primary" : "",
      );
    setChildren(
      dock,
      element("h2", { class: "warning" }, say("unsolvable")),
      element("p", {}, doubtsGoal ? goalDoubt(goal) : parityReason(why)),
      doubtsGoal ? row(aim, shuffle) : row(shuffle, aim),
      otherGoal && !doubtsGoal && element("p", { class: "quiet" }, say("otherGoal", { goal: goalName(otherGoal) })),
    );
  }

  session.watch((now, before) => {
    draw(now.position);
    if (now.position.unsolvable && !isSameGame(now, before)) session.app.notices.announce(say("unsolvable"));
  });
}
