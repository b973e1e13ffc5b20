// Keeps the page's address a link to what Learn shows.

import { addressOf, linkTo, readLink } from "../../app/link.js";

/** @import { Fields } from "../../app/link.js" */

/** Browsers limit how often the address may change, and playback changes it every step. */
const REST_MS = 400;

/**
 * The signs in a formula or an answer mean other things in an address, and chat programs end a link at a bracket.
 * @param {Fields} fields
 * @returns {Fields}
 */
function escaped(fields) {
  const inPercents = (/** @type {unknown} */ text) =>
    String(new URLSearchParams({ "": String(text) }))
      .slice(1)
      .replaceAll("+", "%20");
  const texts = ["heuristic", "moves"].filter((name) => fields[name]).map((name) => [name, inPercents(fields[name])]);
  return { ...fields, ...Object.fromEntries(texts) };
}

/** @param {Fields} fields Those of a link to Learn. */
export const linkFor = (fields) => linkTo(escaped(fields));

/** @param {Fields} fields Those of another screen of this page, which keeps its language. */
export const hrefFor = (fields) => addressOf(escaped({ ...fields, lang: readLink().get("lang") }));

/**
 * The address's fields. A + is a space, as programs write it, unless only a plus makes a formula of it.
 * @param {import("./workbench.js").Workbench} bench
 */
export function readLearnLink(bench) {
  const [link, byHand] = [readLink(), new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"))];
  const text = link.get("heuristic");
  if (text && bench.readFormula(text).error) link.set("heuristic", byHand.get("heuristic") ?? text);
  return link;
}

/** What the address names. Its language may change at any time. */
function destination() {
  const link = readLink();
  link.delete("lang");
  return String(link);
}

export class Address {
  #history;
  #fields;
  #onrest;
  /** The destination that Learn last opened or wrote. */
  #ours = "";
  #timer = 0;
  #writtenAt = -REST_MS;

  /**
   * @param {import("../../app/history.js").PageHistory} history
   * @param {() => Fields} fields
   * @param {() => void} onrest Called when what Learn shows has changed, but never often.
   */
  constructor(history, fields, onrest) {
    this.#history = history;
    this.#onrest = onrest;
    this.#fields = fields;
  }

  /** Takes the address as Learn's own, once Learn has been given it to open. */
  claim() {
    this.#ours = destination();
  }

  update() {
    this.#timer ||= window.setTimeout(() => this.write(), this.#writtenAt + REST_MS - performance.now());
  }

  /** @param {() => void} change Leads to another screen, from which Back returns to this one. */
  push(change) {
    this.write();
    this.#history.push({});
    this.claim();
    change();
    this.write();
  }

  write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#onrest();
    // Any other is where the user has gone since, even if the page has yet to hear of it.
    if (destination() !== this.#ours) return;
    this.#history.replace({ link: escaped(this.#fields()) });
    this.claim();
    this.#writtenAt = performance.now();
  }
}
