// What the screens share: a question, a board, and the way on.

import { say } from "../../app/language.js";
import { activityLine } from "../../ui/activity.js";
import { button, icon, iconButton } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";
import { myPuzzlesButton } from "./my-puzzles.js";
import { screenName } from "./session.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Rust } from "../../engine/types.js"
 * @import { Child } from "../../ui/dom.js"
 * @import { Kit } from "./kit.js"
 * @import { Session, State } from "./session.js"
 */

/**
 * On a phone the board stands between the lead and the controls, and on a wide screen beside them both.
 * @param {State} state
 * @param {Kit} kit
 * @param {{ kind: string, title: Words, lead: Child[], stage: Child[], controls: Child[] }} parts
 */
export function screen(state, kit, { kind, title, lead, stage, controls }) {
  const heading = element("h2", { tabindex: -1 }, title);
  const back = iconButton("back", say("previousScreen"), () => kit.session.goBack());
  const bar = state.isAtStart ? heading : element("div", { class: "title-bar" }, back, heading, myPuzzlesButton(kit));
  return element(
    "section",
    { class: kind, "data-key": screenName(state) },
    element("div", { class: "lead" }, bar, ...lead),
    element("div", { class: "stage" }, ...stage),
    element("div", { class: "controls" }, ...controls),
  );
}

/**
 * The line that says how things stand. A wait, and then news, take the hint's place.
 * @param {State} state
 * @param {Words | ""} hint
 * @param {string} [kind]
 */
export function verdict({ search, awaited, news, isRefused }, hint, kind = "") {
  const wait = search ? say("stopToBegin") : awaited && say("looking");
  const tone = wait ? "" : news ? isRefused && "warning" : kind;
  return element("p", { class: `verdict ${tone || ""}`, role: "status" }, wait ?? news ?? hint);
}

/** For a button that stays in its place, and keeps the focus, while it has nothing to do. @param {unknown} isIdle */
export const idleIf = (isIdle) => ({ "aria-disabled": String(Boolean(isIdle)) });

/** @param {Rust.Stage} stage */
export const stepNumber = ({ made, pushes }) => Math.min(made + 1, pushes);

/**
 * The large buttons that lead on, or else the search that one of them started.
 * @param {State} state
 * @param {Session} session
 * @param {Child[]} buttons
 */
export const onward = ({ search }, session, ...buttons) =>
  element("div", { class: "decide" }, ...(search ? [activityLine(search, session.stop)] : buttons));

/** @param {Child[]} buttons */
export const minor = (...buttons) => element("div", { class: "minor" }, ...buttons);

/** @type {(state: State, session: Session) => HTMLElement} */
export const undoButton = ({ canUndo }, session) =>
  button(icon("turn"), () => session.undo(), "square undo", {
    "aria-label": say("undo"),
    title: say("undo"),
    ...idleIf(!canUndo),
  });

/** @type {(state: State, session: Session) => Child} */
export const resumeButton = ({ view: { stage } }, session) =>
  stage && button(say("backToStep", { step: stepNumber(stage) }), () => session.resume());

/** @param {Session} session */
export const newPuzzleButton = (session, kind = "plain") =>
  button(say("newPuzzle"), () => session.startAnother(), kind);
