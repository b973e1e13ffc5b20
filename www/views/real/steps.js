// The screen that shows a solution one push at a time, on the board as it stands.

import { shownDialog } from "../../app/history.js";
import { say } from "../../app/language.js";
import { CHOICES } from "../../app/settings.js";
import { button, field, icon, select } from "../../ui/controls.js";
import { copyMoves } from "../../ui/copy-moves.js";
import { element } from "../../ui/dom.js";
import { kept } from "../../ui/patch.js";
import { comingPushes, showStage, wordsFor } from "./pushes.js";
import { idleIf, minor, newPuzzleButton, screen, stepNumber, verdict } from "./screen.js";
import { singleTap } from "./single-tap.js";
import { speakButton } from "./speech.js";

/**
 * @import { Kit } from "./kit.js"
 * @import { State } from "./session.js"
 */

/**
 * Goes on to the next push by itself, for someone with no hand to spare.
 * @param {Kit} kit
 * @returns {(state: State) => void} To be told of each state.
 */
export function autoStepper({ app, session }) {
  let timer = 0;
  let awaited = "";
  // Steps that went by unseen would lose the way.
  const stop = () => session.update({ isAuto: false });
  document.addEventListener("visibilitychange", stop);
  return ({ isAuto, view }) => {
    const seconds = app.settings.get("pace");
    // Each push gets its whole time, even one that was reached by hand.
    const wait = isAuto ? `${seconds} after ${view.stage?.position}` : "";
    if (wait === awaited) return;
    awaited = wait;
    clearTimeout(timer);
    if (isAuto) timer = window.setTimeout(() => (shownDialog() ? stop() : session.step(true)), Number(seconds) * 1000);
  };
}

/** @type {(state: State, kit: Kit) => HTMLElement} */
function paceControls({ isAuto, view }, { app: { settings }, session }) {
  const paces = CHOICES.pace.map(Number).sort((one, other) => one - other);
  const onclick = () => session.update({ isAuto: !isAuto && Boolean(view.stage?.coming[0]) });
  return element(
    "div",
    { class: "pace" },
    element("button", { "aria-pressed": String(isAuto), onclick }, icon(isAuto ? "pause" : "play"), say("automatic")),
    field(
      say("pace"),
      select(
        paces.map((n) => [String(n), say("seconds", { n })]),
        settings.get("pace"),
        (pace) => settings.choose("pace", pace),
      ),
    ),
  );
}

/** @type {(state: State, kit: Kit) => HTMLElement} */
function startOverButton({ stageLeft, view: { stage } }, { session }) {
  const startOver = () =>
    session.changeForGood((real) => real.seek(stageLeft?.position ?? 0), { stageLeft: stage?.position ? stage : null });
  // A double tap would undo itself, however slow it is.
  const onclick = (/** @type {MouseEvent} */ { detail }) => detail > 1 || startOver();
  return element(
    "button",
    { class: "plain", "data-key": "again", onclick, ...idleIf(!stageLeft && !stage?.position) },
    stageLeft ? say("backToStep", { step: stepNumber(stageLeft) }) : say("startOver"),
  );
}

/** @type {(state: State, kit: Kit) => HTMLElement | null} */
export function stepsScreen(state, kit) {
  const [{ stage }, { session, pictures, board }] = [state.view, kit];
  if (!stage) return null;
  const { made, pushes, photos } = stage;
  const push = stage.coming.at(0);
  const [where, what] = push ? wordsFor(stage, push) : ["", say("statusSolved")];
  const together = push?.others.length ? say("together", { n: push.others.length + 1 }) : "";
  const loseTheWay = () => session.changeForGood((real) => real.loseTheWay());
  showStage(board, stage);
  const root = screen(state, kit, {
    kind: "following",
    title: push ? say("stepOf", { step: made + 1, steps: pushes }) : say("finished"),
    lead: [
      element("progress", { "aria-hidden": "true", max: pushes, value: made }),
      element(
        "p",
        { class: "order", "aria-live": "polite", "aria-atomic": "true" },
        element("span", { class: "unseen" }, where),
        what,
      ),
      verdict(state, pictures.lack(photos?.puzzle) ?? (push ? together : say("youShouldHave"))),
    ],
    stage: [kept(board.root)],
    controls: [
      // New puzzle isn't in Next's place, where one tap too many would land on it.
      element("div", { class: "ahead" }, push ? comingPushes(stage) : newPuzzleButton(session, "primary")),
      element(
        "div",
        { class: "decide" },
        speakButton(kit),
        element("button", { ...singleTap(() => session.step(false)), ...idleIf(stage.position === 0) }, say("back")),
        element(
          "button",
          { class: push ? "next primary" : "next", ...singleTap(() => session.step(true)), ...idleIf(!push) },
          say("next"),
        ),
      ),
      minor(paceControls(state, kit), button(say("lost"), loseTheWay, "plain lost")),
      minor(startOverButton(state, kit), push && newPuzzleButton(session)),
      !photos && copyMoves(session.steps, (copied) => session.update({ copied })),
      element("p", { class: "quiet", role: "status" }, state.copied),
    ],
  });
  return pictures.dress(root, photos?.puzzle);
}
