// Delete everything. It can't be undone, so it asks first.

import { say } from "../../app/language.js";
import { ArchiveClosed, clear } from "../../app/store/archive.js";
import { OLD_DATABASES } from "../../app/store/migrate.js";
import { button, row } from "../controls.js";
import { openDialog } from "../dialog.js";
import { element, setText } from "../dom.js";

const TABLES_DATABASE = "eight-puzzle";

/**
 * The other tabs see the store's mark go, and start afresh too.
 * @param {import("../../app/store/store.js").Store} store
 */
async function eraseAll(store) {
  await clear(store);
  for (const name of [TABLES_DATABASE, ...OLD_DATABASES]) window.indexedDB?.deleteDatabase(name);
  for (const name of ["since", ...store.names("")]) store.write(name, null);
  store.startAfresh();
}

/** @param {import("../../app/store/store.js").Store} store */
export function openErase(store) {
  const status = element("p", { role: "status", class: "warning" });
  const erase = () =>
    eraseAll(store).catch((error) => {
      if (!(error instanceof ArchiveClosed)) throw error;
      setText(status, say("archiveClosed"));
    });
  const keep = button(say("keepAll"), () => dialog.close(), "primary");
  const dialog = openDialog(
    say("eraseQuestion"),
    element("p", {}, say("eraseWarning")),
    row(keep, button(say("eraseNow"), erase, "warning")),
    status,
  );
  keep.focus();
}
