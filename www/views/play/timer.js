// The timer. It draws itself, as it may change at every frame.

import { clock } from "../../app/words.js";
import { element, setText } from "../../ui/dom.js";

/**
 * A time, as finely as the player has asked to see it.
 * @param {import("../../app/settings.js").Settings} settings
 * @param {number} milliseconds
 */
export const timeAsChosen = (settings, milliseconds) =>
  clock(milliseconds, settings.get("timer") === "hundredths" ? 2 : 0);

/** @param {import("./session.js").Session} session */
export function createTimer(session) {
  const { settings } = session.app;
  const root = element("dd", { id: "time" });
  let isWaiting = false;

  function draw() {
    const { isTimed, milliseconds } = session.view;
    setText(root, timeAsChosen(settings, isTimed ? session.timePlayed() : milliseconds));
    if (!isTimed || isWaiting) return;
    isWaiting = true;
    if (settings.get("timer") === "hundredths") requestAnimationFrame(goOn);
    else setTimeout(goOn, 250);
  }

  function goOn() {
    isWaiting = false;
    draw();
  }

  settings.watch(draw);
  session.watch(draw);
  return root;
}
