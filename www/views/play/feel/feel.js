// Quiet sound and vibration: a tick for a move, and a chime with a note for each star.

import { hasJustWon, isSameGame, isSamePosition } from "../session.js";

const TICK = { hertz: 330, seconds: 0.05, loudness: 0.08 };
/** A major chord. */
const CHIME_HERTZ = [523, 659, 784, 1047];
const TICK_BUZZ_MS = 8;
const WIN_BUZZ_MS = [30, 60, 30, 60, 90];

/**
 * @param {AudioContext} audio
 * @param {{ hertz: number, seconds: number, loudness: number }} note
 */
function sound(audio, { hertz, seconds, loudness }, wait = 0) {
  const [tone, volume] = [
    new OscillatorNode(audio, { type: "triangle", frequency: hertz }),
    new GainNode(audio, { gain: 0 }),
  ];
  const begins = audio.currentTime + wait;
  // A sudden start or end would click.
  volume.gain.setValueAtTime(0, begins).linearRampToValueAtTime(loudness, begins + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.0001, begins + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(begins);
  tone.stop(begins + seconds);
}

/** @param {import("../session.js").Session} session */
export function start(session) {
  const { settings } = session.app;
  /** @type {AudioContext | undefined} */
  let audio;
  // Making one can take a good part of a second, which a game's first move mustn't wait for.
  settings.watch(() => {
    if (settings.get("sound") === "on") audio ??= new AudioContext();
    else audio?.suspend();
  });

  session.watch((now, before, actor) => {
    if (actor !== "player" || isSamePosition(now, before) || !isSameGame(now, before)) return;
    const isWin = hasJustWon(now, before);
    if (settings.get("vibration") === "on") navigator.vibrate?.(isWin ? WIN_BUZZ_MS : TICK_BUZZ_MS);
    if (!audio || settings.get("sound") !== "on") return;
    // A browser lets sound begin only once the player has acted.
    if (audio.state !== "running") audio.resume();
    sound(audio, TICK);
    for (const [place, hertz] of CHIME_HERTZ.slice(0, isWin ? 1 + (now.win?.stars ?? 1) : 0).entries())
      sound(audio, { hertz, seconds: 0.6, loudness: 0.07 }, 0.12 + place * 0.18);
  });
}
