// Goes on to the next push by itself, for someone with no hand to spare.

import { say } from "../../app/language.js";
import { CHOICES } from "../../app/settings.js";
import { icon, select } from "../../ui/controls.js";
import { element, setAttribute, setChildren, shownDialog } from "../../ui/dom.js";

/**
 * @param {import("../../app/settings.js").Settings} settings
 * @param {() => void} next
 */
export function pace(settings, next) {
  let timer = 0;
  const toggle = element("button", { onclick: () => run(!timer) });
  const seconds = select(
    CHOICES.pace
      .map(Number)
      .sort((one, other) => one - other)
      .map((n) => [String(n), say("seconds", { n })]),
    "",
    (value) => {
      settings.choose("pace", value);
      run(timer !== 0);
    },
  );
  setAttribute(seconds, "aria-label", say("pace"));
  settings.watch(() => {
    seconds.value = settings.get("pace");
  });
  // Steps that went by unseen would lose the way.
  document.addEventListener("visibilitychange", () => run(false));
  run(false);

  /** @param {boolean} isRunning If so, the wait begins anew. */
  function run(isRunning) {
    clearInterval(timer);
    timer = isRunning
      ? window.setInterval(() => (shownDialog() ? run(false) : next()), Number(settings.get("pace")) * 1000)
      : 0;
    toggle.ariaPressed = String(isRunning);
    setChildren(toggle, icon(isRunning ? "pause" : "play"), say("automatic"));
  }

  return {
    root: element("div", { class: "pace" }, toggle, seconds),
    stop: () => run(false),
    /** Gives a push that was reached by hand its whole time. */
    restart: () => run(timer !== 0),
  };
}
