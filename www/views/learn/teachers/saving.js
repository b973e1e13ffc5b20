// Keeps the classes, and lists what is kept. A verdict is the same every time, so a class's entry has what was marked,
// and not its marks.

import { inWords, join, say } from "../../../app/language.js";
import { forEach, readAll, unlessClosed } from "../../../app/store/archive.js";
import { parse } from "../../../app/store/store.js";
import { Work } from "../../../app/store/work.js";
import { goalName } from "../../../app/words.js";
import { classIn, hasAnswers } from "./class.js";
import { exposedIn } from "./set.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Entry, Store } from "../../../app/store/store.js"
 * @typedef {{ name: string, title: Words, details: Words, changed: number }} Saved A row of a list.
 */

const RULES = ["board", "goal", "cost", "tileMoves"];

/** @type {Record<"problems" | "class", (entry: Entry) => [title: Words, details: Words | string]>} */
const DESCRIBE = {
  problems: ({ distance, count, seed, goal, expose }) => [
    say("setName", { n: count, distance }),
    join([say("setDetails", { seed: String(seed), goal: goalName(String(goal)) }), exposedIn({ expose })], " · "),
  ],
  class({ sheets, sheet, files, marked, names }) {
    const name = Array.isArray(files)
      ? say("fileCount", { n: files.length })
      : (Object(sheets)[Number(sheet)]?.name ?? say("pastedList"));
    const students = [...new Set([names ?? []].flat().map(String).filter(Boolean))].join(", ");
    return [say(typeof marked === "number" ? "markedClass" : "unmarkedClass", { name, n: marked }), students];
  },
};

/**
 * The latest first.
 * @param {Store} store
 * @param {keyof typeof DESCRIBE} kind
 */
export async function listSaved(store, kind) {
  /** @type {Saved[]} */
  const rows = [];
  /** @type {(name: string, text: string) => void} */
  const take = (name, text) => {
    const entry = parse(text);
    if (entry.version !== 1) return;
    const [[title, details], changed] = [DESCRIBE[kind](entry), Number(entry.changed) || 0];
    rows.push({ name, title, details: join([details, inWords(changed)], " · "), changed });
  };
  await forEach(store, `${kind}/`, take, 4).catch(unlessClosed);
  return rows.sort((one, other) => other.changed - one.changed);
}

/** The entry of the class that is open. */
export class ClassEntry {
  #store;
  #work;
  #turn = 0;
  /** The id of a copy that has only a new board or new rules so far, which may be meant for the next class. */
  #bareCopy = "";

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#work = new Work(store, "class");
  }

  get id() {
    return this.#work.id;
  }

  get name() {
    return this.#work.name;
  }

  get isMarked() {
    return typeof this.#work.entry.marked === "number";
  }

  settled = () => this.#work.settled();

  /**
   * Null if it isn't there, or if the teacher has gone on to another meanwhile.
   * @param {unknown} id By default the one that this tab had open, or else the one that any tab had last.
   */
  async open(id = this.#store.recall("open-class").id) {
    const turn = ++this.#turn;
    await this.settled();
    const text = (id && (await readAll(this.#store, [`class/${id}`]).catch(unlessClosed))?.[0]) || null;
    if (turn !== this.#turn || typeof text !== "string" || parse(text).version !== 1) return null;
    this.#work.open(String(id), text);
    this.#remember();
    return classIn(parse(text));
  }

  /** The class that was open stays in the list, and what comes next is another. */
  startAnother() {
    this.#turn++;
    if (this.#work.id === this.#bareCopy) this.#work.remove();
    else this.#work.open();
    this.#remember();
  }

  /** Another tab may have deleted it, perhaps while this one was asleep. */
  async isGone() {
    const { name } = this;
    await this.settled();
    const [text] = this.#work.isStored ? await readAll(this.#store, [name]).catch(() => []) : [];
    return text === null && name === this.name;
  }

  /**
   * A class that has been emptied is deleted.
   * @param {import("./class.js").Class} answers
   * @param {import("../../../engine/types.js").Rust.Marks} [marks]
   */
  save(answers, marks) {
    const work = this.#work;
    /** @type {Entry} */
    const fields = {
      ...answers,
      // A sheet's text is stored once.
      text: answers.text === answers.sheets[answers.sheet]?.text ? null : answers.text,
      marked: marks?.count.total,
      names: marks?.listed.slice(0, 3).map(([, name]) => name.slice(0, 30)),
    };
    const [old, wasBareCopy] = [work.entry, work.id === this.#bareCopy];
    const differs = (/** @type {string} */ name) => (old[name] || null) !== (fields[name] || null);
    // Marks are made again from the entry, so a marked class keeps the board and rules that gave them.
    const isCopy = typeof old.marked === "number" && RULES.some(differs);
    this.#turn++;
    if (hasAnswers(answers)) work.save(fields, isCopy);
    else if (work.isStored) work.remove();
    this.#bareCopy = (isCopy || wasBareCopy) && !differs("text") && !marks ? work.id : "";
    this.#remember();
    // A long list finds out only as it is archived that it has become a copy.
    this.settled().then(() => this.#remember());
  }

  #remember() {
    this.#store.remember("open-class", { id: this.#work.id });
  }
}
