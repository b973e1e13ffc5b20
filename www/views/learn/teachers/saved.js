// The list of saved problem sets or classes, under the form that made them.

import { inWords, say } from "../../../app/language.js";
import { forEach, removeForNow, unlessClosed } from "../../../app/store/archive.js";
import { parse } from "../../../app/store/store.js";
import { element, setChildren, setText } from "../../../ui/dom.js";
import { savedRow, twoLines, undoLine } from "../../../ui/saved-list.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Entry, Store } from "../../../app/store/store.js"
 */

/**
 * @param {Store} store
 * @param {import("../../../app/store/work.js").Work} work The one that is open.
 * @param {object} kind
 * @param {"problems" | "class"} kind.name
 * @param {(entry: Entry) => Words} kind.title
 * @param {(id: string) => unknown} kind.open
 * @param {() => unknown} kind.close Called when the open one is deleted.
 */
export function savedList(store, work, { name: kind, title, open, close }) {
  const [heading, list] = [element("summary"), element("ul", { class: "saved" })];
  const fold = element("details", { hidden: true }, heading, list);
  const deleted = undoLine(draw);
  let turn = 0;

  /** @param {string[]} names */
  async function remove(names) {
    await work.settled();
    const restore = await removeForNow(store, names);
    if (!names.includes(work.name)) return restore;
    const { id } = work;
    close();
    return () => restore().then(() => work.isStored || open(id));
  }

  /** @type {(name: string, entry: Entry) => HTMLElement} */
  function item(name, entry) {
    return savedRow({
      content: [twoLines(title(entry), inWords(Number(entry.changed) || 0))],
      isCurrent: name === work.name,
      open: () => open(name.split("/")[1]),
      remove: () => deleted.offer(say(`${kind}Deleted`), () => remove([name])),
    });
  }

  async function draw() {
    const ours = ++turn;
    /** @type {{ changed: number, row: HTMLElement }[]} */
    const rows = [];
    /** @type {(name: string, text: string) => void} */
    const take = (name, text) => {
      const entry = parse(text);
      if (entry.version === 1) rows.push({ changed: Number(entry.changed), row: item(name, entry) });
    };
    await work.settled();
    await forEach(store, `${kind}/`, take, 4).catch(unlessClosed);
    if (ours !== turn) return;
    setChildren(list, ...rows.sort((one, other) => other.changed - one.changed).map(({ row }) => row));
    setText(heading, say(`${kind}Saved`, { n: rows.length }));
    fold.hidden = rows.length === 0;
  }

  store.watch((name) => name.startsWith(`${kind}/`) && draw());
  return { parts: [fold, deleted.root], draw, remove, deleted };
}
