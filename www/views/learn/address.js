// Keeps the page's address a link to what Learn shows.

import { linkTo, readLink } from "../../app/link.js";

/** Browsers limit how often the address may change, and playback changes it every step. */
const REST_MS = 400;

/**
 * A formula's signs mean other things in an address, and chat programs end a link at a bracket.
 * @param {Record<string, string | number | null>} fields
 */
export function withEscapedFormula(fields) {
  const { heuristic } = fields;
  const escaped = String(new URLSearchParams({ "": String(heuristic) }))
    .slice(1)
    .replaceAll("+", "%20");
  return heuristic ? { ...fields, heuristic: escaped } : fields;
}

/** @param {Record<string, string | number | null>} fields Those of a link to Learn. */
export const linkFor = (fields) => linkTo(withEscapedFormula(fields));

/**
 * The address's fields. A + is a space, as programs write it, unless only a plus makes a formula of it.
 * @param {(text: string) => boolean} isFormula
 */
export function linkWithFormula(isFormula) {
  const [link, byHand] = [readLink(), new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"))];
  const text = link.get("heuristic");
  if (text && !isFormula(text)) link.set("heuristic", byHand.get("heuristic") ?? text);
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
   * @param {() => Record<string, string | number | null>} fields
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
    this.#timer ||= window.setTimeout(() => this.#write(), this.#writtenAt + REST_MS - performance.now());
  }

  #write() {
    this.#timer = 0;
    this.#onrest();
    // Any other is where the user has gone since, even if the page has yet to hear of it.
    if (destination() !== this.#ours) return;
    this.#history.replace({ link: withEscapedFormula(this.#fields()) });
    this.claim();
    this.#writtenAt = performance.now();
  }
}
