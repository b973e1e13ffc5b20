// The teacher's sets and classes: listing them, deleting them, and bringing them back.

import { say } from "../../../app/language.js";
import { allNames, removeForNow } from "../../../app/store/archive.js";
import { undoLine } from "../../../ui/saved-list.js";
import { listSaved } from "./saving.js";

/** @typedef {Record<"problems" | "class", import("./saving.js").Saved[]>} Lists */

/** The next person at this computer mustn't find the way back. */
const UNDO_MS = 10_000;

/**
 * @param {import("../../../app/store/store.js").Store} store
 * @param {import("./saving.js").ClassEntry} openClass
 * @param {object} flow
 * @param {(lists: Lists) => void} flow.show
 * @param {() => Promise<unknown>} flow.toLists Opens the screen that has the lists and Undo.
 * @param {(names: string[]) => void} flow.letGo Called as entries are deleted, any of which may be open.
 */
export function savedWork(store, openClass, { show, toLists, letGo }) {
  const deleted = undoLine(refresh);
  let undoTimer = 0;

  async function refresh() {
    await openClass.settled();
    show({ problems: await listSaved(store, "problems"), class: await listSaved(store, "class") });
  }

  /** @param {string[]} names */
  async function remove(names) {
    await openClass.settled();
    const restore = await removeForNow(store, names);
    letGo(names);
    return restore;
  }

  return {
    deleted,
    refresh,
    /** @param {string} name */
    delete: (name) =>
      deleted.offer(say(name.startsWith("problems/") ? "setDeleted" : "classDeleted"), () => remove([name])),
    async clearClasses() {
      await toLists();
      await deleted.offer(say("classesCleared"), async () => {
        await openClass.settled();
        const restore = await remove([...new Set([openClass.name, ...(await allNames(store, "class/"))])]);
        for (const name of ["classes-cleared", "grades-cleared"]) store.signal(name);
        store.tell("grades-cleared", false);
        return restore;
      });
      clearTimeout(undoTimer);
      undoTimer = window.setTimeout(deleted.clear, UNDO_MS);
    },
  };
}
