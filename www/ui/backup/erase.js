// Delete everything. It can't be undone, so it asks first.

import { say } from "../../app/language.js";
import { ArchiveClosed, clear } from "../../app/store/archive.js";
import { OLD_DATABASES } from "../../app/store/migrate.js";
import { button, row } from "../controls.js";
import { openView } from "../dialog.js";
import { element } from "../dom.js";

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
  const erase = () =>
    eraseAll(store).catch((error) => {
      if (!(error instanceof ArchiveClosed)) throw error;
      view.update({ hasFailed: true });
    });
  const { dialog, view } = openView(say("eraseQuestion"), { hasFailed: false }, ({ hasFailed }) => [
    element("p", {}, say("eraseWarning")),
    row(button(say("keepAll"), keep, "primary"), button(say("eraseNow"), erase, "warning")),
    element("p", { role: "status", class: "warning" }, hasFailed && say("archiveClosed")),
  ]);
  function keep() {
    dialog.close();
  }
  view.update();
  dialog.querySelector(/** @type {"button"} */ (".primary"))?.focus();
}
