// The timer, and Pause.

import { clock } from "../../app/words.js";
import { byId, setText } from "../../ui/dom.js";

/**
 * A time, as finely as the player has asked to see it.
 * @param {import("../../app/settings.js").Settings} settings
 * @param {number} milliseconds
 */
export const timeAsChosen = (settings, milliseconds) =>
  clock(milliseconds, settings.get("timer") === "hundredths" ? 2 : 0);

/** @param {import("./session.js").Session} session */
export function startTimer(session) {
  const { settings } = session.app;
  let isWaiting = false;

  function draw() {
    const [{ isTimed, milliseconds }, kind] = [session.view, settings.get("timer")];
    byId("timer").hidden = kind === "hidden";
    setText(byId("time"), timeAsChosen(settings, isTimed ? session.timePlayed() : milliseconds));
    if (!isTimed || isWaiting) return;
    isWaiting = true;
    if (kind === "hundredths") requestAnimationFrame(goOn);
    else setTimeout(goOn, 250);
  }

  function goOn() {
    isWaiting = false;
    draw();
  }

  byId("board").addEventListener("click", () => session.setPaused(false));
  settings.watch(draw);
  session.watch(({ isTimed, isPaused }, before) => {
    draw();
    byId("play").classList.toggle("paused", isPaused);
    [byId("pause").hidden, byId("continue").hidden] = [!isTimed, !isPaused];
    byId("continue").classList.toggle("primary", isPaused);
    if (isPaused && !before.isPaused) byId("continue").focus();
  });
}
