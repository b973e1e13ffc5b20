// The records as a file for a spreadsheet.

import { forEach } from "../../../app/store/archive.js";
import { fileName } from "../../../ui/backup/controls.js";
import { download } from "../../../ui/files.js";

/**
 * @param {import("../../../app/store/store.js").Store} store
 * @param {import("../../../engine/types.js").Library} library
 */
export async function saveCsv(store, { Records }) {
  /** @type {string[]} */
  const rows = [];
  await forEach(store, "game/", (_, text) => rows.push(Records.csvRow(text) ?? ""));
  // Each begins with its date.
  download(fileName("records", ".csv"), Records.csvColumns(), rows.sort().join(""));
}
