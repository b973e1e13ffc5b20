// The one game, and the one way to change it. Everything else in this folder draws it or acts on it.

import { core } from "../engine.js";
import { explain, say } from "../i18n.js";
import { read, write } from "../storage.js";
import { notify, warn } from "./notice.js";

/**
 * @typedef {import("../types.js").View} View
 * @typedef {"player" | "solver"} Actor
 * @typedef {(view: View, before: View, actor: Actor) => void} Listener
 */

const SAVE_DELAY_MS = 300;

export const game = new core.Game();

const look = () => /** @type {View} */ (game.view());

export let view = look();

/** @type {Listener[]} */
const listeners = [];
let saveTimer = 0;
/**
 * What this tab last read or wrote.
 * @type {string | null}
 */
let lastSaved = null;
let tickedAt = performance.now();
let wasVisible = !document.hidden;

/** @param {Listener} listener Called after each change. */
export function watch(listener) {
  listeners.push(listener);
}

/**
 * Whether two views are of the same board and goal.
 * @param {View} one
 * @param {View} other
 */
export const isSamePosition = (one, other) =>
  one.position.board === other.position.board && one.position.target === other.position.target;

/**
 * Whether two views began from the same board, with the same goal.
 * @param {View} one
 * @param {View} other
 */
export const isSameStart = (one, other) => one.start === other.start && one.position.target === other.position.target;

/** Gives the game the time that has passed in sight of the player. */
function tick() {
  const elapsed = Math.floor(performance.now() - tickedAt);
  tickedAt += elapsed;
  if (wasVisible) game.tick(elapsed);
  wasVisible = !document.hidden;
}

/** The game's timer, as of now. */
export function timePlayed() {
  tick();
  return look().milliseconds;
}

/**
 * Changes the game, and tells everyone. If Rust refuses, the game stays as it was and the player is told why.
 * @param {() => unknown} change
 * @param {Actor} [actor]
 * @returns {boolean} Whether it was accepted.
 */
export function act(change, actor = "player") {
  tick();
  try {
    change();
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    warn(explain(error));
    return false;
  }
  const before = view;
  view = look();
  if (actor === "player") notify("");
  for (const listener of listeners) listener(view, before, actor);
  saveTimer ||= window.setTimeout(save, SAVE_DELAY_MS);
  return true;
}

/**
 * Takes in the board of a game that this tab didn't write. One that can't be read is set aside, so
 * that it can still be recovered by hand.
 * @param {(saved: string) => void} take
 * @returns {"taken" | "damaged" | "newer"}
 */
function takeSaved(take) {
  const saved = read("game");
  try {
    if (saved !== null) take(saved);
  } catch (error) {
    if (/** @type {import("../types.js").Failure} */ (error).internal?.reason === "NewerSave") return "newer";
    write("unreadable-game", saved);
    lastSaved = saved;
    return "damaged";
  }
  lastSaved = saved;
  return "taken";
}

function save() {
  clearTimeout(saveTimer);
  saveTimer = 0;
  if (read("game") !== lastSaved && takeSaved((saved) => game.keepRoundOf(saved)) === "newer") return;
  const text = game.save();
  if (write("game", text)) lastSaved = text;
}

/** A tab with only its timer to save mustn't write over the game of another. */
function saveOnLeaving() {
  tick();
  if (saveTimer || (view.isTimed && read("game") === lastSaved)) save();
}

export function restore() {
  const outcome = takeSaved((saved) => game.load(saved));
  act(() => {}, "solver");
  if (outcome !== "taken") warn(say(outcome === "newer" ? "saveNewer" : "saveUnreadable"));
  if (outcome !== "damaged") {
    clearTimeout(saveTimer);
    saveTimer = 0;
  }
  document.addEventListener("visibilitychange", saveOnLeaving);
  addEventListener("pagehide", saveOnLeaving);
}
