// Delete everything. It can't be undone, so it asks first.

import { ArchiveClosed, eraseAll } from "../../app/store/archive.js";
import { OLD_DATABASES } from "../../app/store/migrate.js";
import { button, row } from "../controls.js";
import { openDialog } from "../dialog.js";
import { element, setText } from "../dom.js";
import { say } from "./words.js";

const TABLES_DATABASE = "eight-puzzle";

/** @param {import("../../app/store/store.js").Store} store */
export function openErase(store) {
  const status = element("p", { role: "status", class: "warning" });
  const erase = () =>
    eraseAll(store, [TABLES_DATABASE, ...OLD_DATABASES]).catch((error) => {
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
