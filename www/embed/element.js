// The element's life: its attributes, its `board` and its events.

import { excerpt, firstSpoken, loadWordsIn, lookUp, say } from "../app/language.js";
import { BadAttribute, needsReaders, newGame, readControls } from "./attributes.js";
import { Face } from "./face.js";
import { Puzzle } from "./puzzle.js";

/**
 * @import { Words } from "../app/language.js"
 * @import { Rust } from "../engine/types.js"
 */

/** @param {string} language */
export const loadOwnWords = (language) => loadWordsIn(language, "first", "embed");

async function loadReaders() {
  const { default: init, internal } = await import("../engine/package/eight_puzzle.js");
  await init();
  return internal;
}

/**
 * Anything but a bad attribute is some code that didn't come.
 * @param {unknown} error
 */
function inWords(error) {
  if (error instanceof BadAttribute) return error.words;
  console.error(error);
  return say("partFailed");
}

export class SlidingPuzzle extends HTMLElement {
  static observedAttributes = ["board", "size", "goal", "image", "controls", "lang"];

  #face = new Face(this.attachShadow({ mode: "open" }));
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** The attributes that the game was made from. */
  #setup = "";
  /** @type {Words | null} Why there is no game. */
  #refusal = null;
  /** @type {{ address: string, isBroken: boolean } | null} */
  #picture = null;

  constructor() {
    super();
    // A script may have set it before this class was defined, which would hide the accessors.
    const early = Object.getOwnPropertyDescriptor(this, "board");
    if (early && Reflect.deleteProperty(this, "board")) this.board = early.value;
  }

  /** The board that is showing, in plain text, or "" while there is none. */
  get board() {
    return this.#puzzle?.view.position.board ?? "";
  }

  /** Starts a game on a board of any size, even the one that this game began on. */
  set board(text) {
    if (text) this.removeAttribute("size");
    this.#setup = "";
    // Rows, as `shuffle` gives them, would lose their shape as a string.
    this.setAttribute("board", Array.isArray(text) ? JSON.stringify(text) : (text ?? ""));
  }

  connectedCallback() {
    this.#update();
  }

  disconnectedCallback() {
    this.#puzzle?.stop();
  }

  attributeChangedCallback() {
    this.#update();
  }

  #update() {
    const [board, size, goal, image] = ["board", "size", "goal", "image"].map(
      (name) => this.getAttribute(name)?.trim() || null,
    );
    const setup = JSON.stringify([board, size, goal]);
    if (image !== (this.#picture?.address ?? null)) this.#loadPicture(image);
    if (setup !== this.#setup) {
      this.#setup = setup;
      this.#begin({ board, size, goal });
    }
    this.#draw();
  }

  /** @param {import("./attributes.js").Setup} attributes */
  async #begin(attributes) {
    const setup = this.#setup;
    this.#puzzle?.stop();
    [this.#puzzle, this.#refusal] = [null, null];
    try {
      const readers = needsReaders(attributes) ? await loadReaders() : undefined;
      if (setup !== this.#setup) return;
      const state = newGame(attributes, readers);
      this.#puzzle = new Puzzle(
        state,
        () => this.#draw(),
        (view) => this.#report(view),
      );
    } catch (error) {
      if (setup === this.#setup) this.#refusal = inWords(error);
    }
    this.#draw();
  }

  /** @param {string | null} address */
  #loadPicture(address) {
    const picture = address ? { address, isBroken: false } : null;
    this.#picture = picture;
    if (!picture) return;
    const onerror = () => {
      picture.isBroken = true;
      this.#draw();
    };
    Object.assign(new Image(), { onerror, src: picture.address });
  }

  /** That of the page around it, or English until those words have come. */
  #language() {
    const wanted = firstSpoken(this.closest("[lang]")?.getAttribute("lang"));
    if (lookUp("board", wanted) && lookUp("badAttribute", wanted)) return wanted;
    loadOwnWords(wanted).then(() => this.#draw(), console.error);
    return "en";
  }

  #draw() {
    const [picture, language] = [this.#picture, this.#language()];
    let [mistake, controls] = [this.#refusal, readControls(null)];
    try {
      controls = readControls(this.getAttribute("controls"));
      if (picture?.isBroken) throw new BadAttribute("image", say("noPicture", { text: excerpt(picture.address) }));
    } catch (error) {
      mistake ??= inWords(error);
    }
    this.#face.draw(this.#puzzle, {
      language,
      controls,
      mistake,
      picture: picture && !picture.isBroken ? picture.address : null,
    });
  }

  /** @param {Rust.View} view */
  #report({ position: { board }, moveCount: moves, isSolved, win, isInPlayback }) {
    /** @type {(name: string, detail: object) => void} */
    const send = (name, detail) => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    send("puzzle-move", { board, moves });
    if (isSolved && (win || isInPlayback))
      send("puzzle-solved", { board, moves, helped: !win || win.standing === "helped" });
  }
}
