// Keeps the classes. A verdict is the same every time, so a class's entry has what was marked, and not its marks.

import { join, say } from "../../../app/language.js";
import { allNames, readAll, unlessClosed } from "../../../app/store/archive.js";
import { parse } from "../../../app/store/store.js";
import { Work } from "../../../app/store/work.js";
import { button } from "../../../ui/controls.js";
import { savedList } from "./saved.js";

/** @import { Entry } from "../../../app/store/store.js" */

/** The next person at this computer mustn't find the way back. */
const UNDO_MS = 10_000;

const RULES = ["board", "goal", "cost", "tileMoves"];

/** @param {Entry} entry */
function titleOf({ sheets, sheet, files, marked, names }) {
  const name = Array.isArray(files)
    ? say("fileCount", { n: files.length })
    : (Object(sheets)[Number(sheet)]?.name ?? say("pastedList"));
  const students = [...new Set([names ?? []].flat().map(String).filter(Boolean))].join(", ");
  return join([say(typeof marked === "number" ? "markedClass" : "unmarkedClass", { name, n: marked }), students], ": ");
}

/**
 * @param {import("../../../app/store/store.js").Store} store
 * @param {(entry: Entry) => void} show Fills the form, which an entry with no fields empties.
 */
export function keepClasses(store, show) {
  const work = new Work(store, "class");
  const list = savedList(store, work, { name: "class", title: titleOf, open, close });
  let [timer, turn] = [0, 0];
  /** The id of a copy that has only a new board or new rules so far, which may be meant for the next class. */
  let scratch = "";

  function remember() {
    store.remember("open-class", { id: work.id });
    list.draw();
  }

  /** @param {string} id */
  async function open(id) {
    const ours = ++turn;
    await work.settled();
    const text = (await readAll(store, [`class/${id}`]).catch(unlessClosed))?.[0] ?? null;
    if (ours !== turn || parse(text).version !== 1) return;
    work.open(id, text);
    remember();
    show(parse(text));
  }

  function close() {
    work.open();
    remember();
    show({});
  }

  async function clear() {
    await list.deleted.offer(say("classesCleared"), async () => {
      await work.settled();
      const restore = await list.remove([...new Set([work.name, ...(await allNames(store, "class/"))])]);
      store.signal("classes-cleared");
      return restore;
    });
    clearTimeout(timer);
    timer = window.setTimeout(list.deleted.clear, UNDO_MS);
  }

  /** Another tab may have deleted it, perhaps while this one was asleep. */
  async function closeIfGone() {
    const { name } = work;
    await work.settled();
    const [text] = work.isStored ? await readAll(store, [name]).catch(() => []) : [];
    if (text === null && name === work.name) close();
  }

  store.watch((name) => {
    if (name === "classes-cleared") store.dropUnsaved("class/");
    if (["classes-cleared", "archive", work.name].includes(name)) closeIfGone();
  });
  document.addEventListener("visibilitychange", closeIfGone);
  return {
    parts: list.parts,
    clearButton: button(say("clearClasses"), clear),
    /** Opens the class that this tab had open, or else the one that any tab had last. */
    restore() {
      const { id } = store.recall("open-class");
      if (id) open(String(id));
      list.draw();
    },
    /** The class that was open stays in the list, and what comes next is another. */
    startAnother: () => (work.id === scratch ? work.remove() : work.open()),
    /** @param {Entry | null} fields Null once the user has emptied it. */
    save(fields) {
      const before = [work.id, work.isStored].join();
      turn++;
      const [old, wasScratch] = [work.entry, work.id === scratch];
      const differs = (/** @type {string} */ name) => (old[name] || null) !== (fields?.[name] || null);
      // Marks are made again from the entry, so a marked class keeps the board and rules that gave them.
      const isCopy = typeof old.marked === "number" && RULES.some(differs);
      if (fields) work.save(fields, isCopy);
      else if (work.isStored) work.remove();
      scratch = (isCopy || wasScratch) && !differs("text") && !fields?.marked ? work.id : "";
      if (before !== [work.id, work.isStored].join() || fields?.marked) remember();
      // A long list finds out only as it is archived that it has become a copy.
      const { id } = work;
      work.settled().then(() => id !== work.id && remember());
    },
  };
}
