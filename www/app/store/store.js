// All that the page stores, as named entries of JSON. Most are in localStorage, so that a
// change is kept even if the tab closes at once. `archive.js` has the large and the old ones.
// Nothing here throws: without storage the page still works, and forgets on reload.

/** Every project on one host shares the storage. */
const PREFIX = "eight-puzzle:";
const VERSION = 1;

/**
 * @typedef {"localStorage" | "sessionStorage"} Area For every tab, or for this one.
 * @typedef {Record<string, unknown>} Entry
 * @typedef {(name: string, isImported: boolean) => void} Listener
 */

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (n) => (n % 16).toString(16)).join("");

/**
 * @param {string | null} text
 * @returns {Entry} With no fields if it is missing or damaged.
 */
export function parse(text) {
  try {
    return { ...JSON.parse(text ?? "") };
  } catch {
    return {};
  }
}

/** @param {string | null} text Its fields, or none if it is of another version. */
function known(text) {
  const entry = parse(text);
  return entry.version === VERSION ? entry : {};
}

/** @param {Entry} entry With its fields in one order, so that the same work is the same text whoever wrote it. */
const textOf = (entry) =>
  JSON.stringify(entry, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value,
  );

export class Store {
  /** Called when a piece of work couldn't be kept. */
  onrefusal = () => {};
  /**
   * The work that the browser refused, each with what was stored under its name before.
   * @type {Map<string, [text: string, before: string | null]>}
   */
  #unsaved = new Map();
  /** @type {Listener[]} */
  #listeners = [];
  #isClosed = false;
  #lastChange = 0;

  constructor() {
    if (this.#wasErased()) this.#clearTab();
    const unsaved = Object.entries(parse(this.read("unsaved", "sessionStorage")));
    for (const [name, texts] of unsaved) if (Array.isArray(texts)) this.#unsaved.set(name, [texts[0], texts[1]]);
    this.#retry();
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && this.tell(key.slice(PREFIX.length), false));
    this.watch((name) => name === "since" && this.#wasErased() && this.startAfresh());
    addEventListener("pageshow", () => this.#wasErased() && this.startAfresh());
  }

  /**
   * @param {string} name
   * @param {Area} [area]
   */
  read(name, area) {
    return (!area && this.#unsaved.get(name)?.[0]) || this.#stored(name, area);
  }

  /**
   * @param {string} name
   * @param {string | null} text Null removes it.
   * @param {Area} [area]
   * @returns {boolean} Whether it was kept.
   */
  write(name, text, area = "localStorage") {
    if (text !== null && name !== "since") this.#mark();
    try {
      if (text === null) window[area].removeItem(PREFIX + name);
      else if (!this.#isClosed) window[area].setItem(PREFIX + name, text);
    } catch {
      if (text !== null) return false;
    }
    if (area === "localStorage" && this.#unsaved.delete(name)) this.#keepUnsaved();
    return true;
  }

  /**
   * @param {string} start
   * @param {Area} [area]
   */
  names(start, area = "localStorage") {
    const names = new Set(area === "localStorage" ? this.#unsaved.keys() : []);
    try {
      for (const key of Object.keys(window[area])) if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
    } catch {
      // It is blocked, so there are no more.
    }
    return [...names].filter((name) => name.startsWith(start));
  }

  /** @param {string} name */
  get(name) {
    return known(this.read(name));
  }

  /**
   * Stores something that there is one of, but never over what a newer release stored.
   * @param {string} name
   * @param {Entry} fields
   * @param {Area} [area]
   */
  put(name, fields, area) {
    const isNewer = Number(parse(this.read(name, area)).version) > VERSION;
    return !isNewer && this.write(name, JSON.stringify({ ...fields, version: VERSION }), area);
  }

  /**
   * Stores what a place is showing twice: for a reload of this tab, and for the next visit.
   * @param {string} name
   * @param {Entry} fields
   */
  remember(name, fields) {
    // An older copy would win at the next reload.
    if (!this.put(name, fields, "sessionStorage")) this.write(name, null, "sessionStorage");
    return this.put(name, fields);
  }

  /** @param {string} name What this tab remembered, or else what any tab did last. */
  recall(name) {
    return known(this.read(name, "sessionStorage") ?? this.read(name));
  }

  /**
   * A piece of work as text, with when and on which device it was changed. An import goes by those.
   * @param {Entry} fields
   * @param {string | null} before Its text until now, which is returned if nothing has changed.
   */
  stamp(fields, before) {
    const old = parse(before);
    const { changed, edits } = old;
    const set = Object.fromEntries(Object.entries(fields).filter(([, field]) => (field ?? false) !== false));
    const text = (/** @type {Entry} */ history) => textOf({ ...set, version: VERSION, ...history });
    if (before && text({ changed, edits }) === textOf(old)) return before;
    const device = this.read("device") ?? newId();
    this.write("device", device);
    // Later than any before, even if the clock has gone back.
    this.#lastChange = Math.max(Date.now(), this.#lastChange + 1, (Number(changed) || 0) + 1);
    return text({ changed: this.#lastChange, edits: { ...Object(edits), [device]: this.#lastChange } });
  }

  /**
   * Stores a piece of work. If the browser refuses, this tab holds it and tries again with each later one.
   * @param {string} name
   * @param {string} text
   */
  save(name, text) {
    this.#unsaved.set(name, [text, (this.#unsaved.get(name) ?? [text, this.#stored(name)])[1]]);
    if (!this.#retry()) this.onrefusal();
  }

  /** @param {Listener} listener Hears of each entry that another tab or an import has changed. */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** @type {Listener} */
  tell(name, isImported) {
    for (const listener of this.#listeners) listener(name, isImported);
  }

  /** @param {string} name Tells the other tabs something, and stores nothing. */
  signal(name) {
    for (const text of ["1", null]) this.write(name, text);
  }

  /** Writes nothing more, forgets what this tab holds, and loads the page anew. */
  startAfresh() {
    this.#isClosed = true;
    this.#clearTab();
    location.replace(location.pathname + location.search);
  }

  /** @param {string} start Lets go of refused work whose name starts so. */
  dropUnsaved(start) {
    for (const name of this.#unsaved.keys()) if (name.startsWith(start)) this.#unsaved.delete(name);
    this.#keepUnsaved();
  }

  /** A tab that holds anything also holds the store's mark, and Delete everything removes that. */
  #mark() {
    if (this.#stored("since", "sessionStorage")) return;
    if (!this.#stored("since")) this.write("since", newId());
    this.write("since", this.#stored("since"), "sessionStorage");
  }

  #wasErased() {
    return ![null, this.#stored("since")].includes(this.#stored("since", "sessionStorage"));
  }

  #clearTab() {
    for (const name of this.names("", "sessionStorage")) this.write(name, null, "sessionStorage");
  }

  /**
   * @param {string} name
   * @param {Area} [area]
   */
  #stored(name, area = "localStorage") {
    try {
      return window[area].getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  #retry() {
    for (const [name, [text, before]] of [...this.#unsaved]) {
      if ([before, text].includes(this.#stored(name))) this.write(name, text);
      else this.#writeCopy(name, parse(text));
    }
    this.#keepUnsaved();
    return this.#unsaved.size === 0;
  }

  /**
   * For held work that another tab has changed meanwhile.
   * @param {string} name
   * @param {Entry} entry
   */
  #writeCopy(name, entry) {
    const id = newId();
    const text = JSON.stringify({ ...entry, id, parent: entry.parent ?? entry.id });
    if (this.write(name.replace(/\w+$/, id), text)) this.#unsaved.delete(name);
  }

  #keepUnsaved() {
    const text = this.#unsaved.size > 0 ? JSON.stringify(Object.fromEntries(this.#unsaved)) : null;
    this.write("unsaved", text, "sessionStorage");
  }
}
