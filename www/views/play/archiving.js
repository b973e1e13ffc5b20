// Moves old games from localStorage to the archive.

import { putInArchive } from "../../app/store/archive.js";
import { parse } from "../../app/store/store.js";

/** @import { Store } from "../../app/store/store.js" */

/** How many of the latest games stay in localStorage, beside the daily puzzles. */
const LOCAL_GAMES = 200;

/**
 * Makes room in localStorage. A board that was only looked at is dropped, and every other game is archived.
 * @param {Store} store
 * @param {string[]} shown The ids of the games that this tab can go back through.
 */
export async function archiveOldGames(store, shown, kept = LOCAL_GAMES) {
  const wanted = [shown, store.get("play").games].flat();
  const old = store
    .names("game/")
    .flatMap((name) => {
      const text = store.read(name) ?? "";
      const { version, id, origin, changed, moves } = parse(text);
      const stays = version !== 1 || String(origin).startsWith("daily") || wanted.includes(id);
      return stays ? [] : { name, text, changed: Number(changed), isWork: moves !== "" };
    })
    .sort((one, other) => other.changed - one.changed)
    .slice(kept);
  const isArchived = await putInArchive(
    store,
    old.filter(({ isWork }) => isWork),
  );
  const left = old.filter(({ name, text, isWork }) => (isArchived || !isWork) && store.read(name) === text);
  for (const { name } of left) store.write(name, null);
}
