// Controls for going through steps: play, pause, step, jump and speed.

import { say } from "../app/language.js";
import { CHOICES } from "../app/settings.js";
import { icon, iconButton, select } from "./controls.js";
import { element, setAttribute, setLabel } from "./dom.js";

export class Playback {
  position = 0;
  length = 0;
  isPlaying = false;
  #timer = 0;
  #seek;
  #speed;
  #slider = element("input", {
    type: "range",
    min: 0,
    "aria-label": say("step"),
    oninput: () => this.jump(this.#slider.valueAsNumber),
  });
  #count = element("span", { class: "count" });
  #toggle = iconButton("play", say("playSteps"), () => (this.isPlaying ? this.pause() : this.play()));

  /**
   * @param {object} options
   * @param {(position: number) => void} options.seek Goes to a step, and then calls `show`.
   * @param {string[]} options.speeds In steps a second.
   * @param {string} options.speed
   * @param {(speed: string) => void} [options.onspeed]
   */
  constructor({ seek, speeds, speed, onspeed }) {
    this.#seek = seek;
    const sorted = [...speeds].sort((a, b) => Number(a) - Number(b));
    this.#speed = select(
      sorted.map((value) => [value, say("perSecond", { n: Number(value) })]),
      speed,
      onspeed,
    );
    setAttribute(this.#speed, "aria-label", say("speed"));
    const buttons = [
      iconButton("first", say("firstStep"), () => this.jump(0)),
      iconButton("back", say("stepBack"), () => this.jump(this.position - 1)),
      this.#toggle,
      iconButton("forward", say("stepForward"), () => this.jump(this.position + 1)),
      iconButton("last", say("lastStep"), () => this.jump(this.length)),
    ];
    this.#toggle.classList.replace("plain", "toggle");
    this.root = element(
      "div",
      { class: "player" },
      element("div", { class: "keys" }, ...buttons),
      this.#speed,
      element("div", { class: "track" }, this.#slider, this.#count),
    );
  }

  /**
   * @param {number} position
   * @param {number} length
   */
  show(position, length = this.length) {
    [this.position, this.length] = [position, length];
    this.#slider.max = String(length);
    this.#slider.value = String(position);
    this.#count.textContent = `${position} / ${length}`;
    if (position === length) this.pause();
  }

  /** @param {number} position */
  jump(position) {
    this.pause();
    this.#seek(Math.max(0, Math.min(position, this.length)));
  }

  play() {
    if (this.length === 0) return;
    if (this.position === this.length) this.#seek(0);
    this.#setPlaying(true);
    this.#wait();
  }

  pause() {
    if (this.isPlaying) this.#setPlaying(false);
  }

  /** Past a step a frame, each tick takes several. */
  #wait() {
    const speed = Number(this.#speed.value);
    const steps = Math.ceil(speed / 40);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(
      () => {
        this.#wait();
        this.#seek(Math.min(this.position + steps, this.length));
      },
      (1000 * steps) / speed,
    );
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    clearTimeout(this.#timer);
    this.#toggle.replaceChildren(icon(isPlaying ? "pause" : "play"));
    setLabel(this.#toggle, say(isPlaying ? "pause" : "playSteps"));
  }
}

/**
 * The speed of playback that is kept in Settings.
 * @param {import("../app/settings.js").Settings} settings
 */
export const chosenPace = (settings) => ({
  speeds: CHOICES.speed,
  speed: settings.get("speed"),
  onspeed: (/** @type {string} */ speed) => settings.choose("speed", speed),
});
