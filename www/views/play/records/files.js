// Export, import and CSV. Rust checks a file whole and says what it adds, and this stores that.

import { explain } from "../../../app/errors.js";
import { join, useLanguage } from "../../../app/language.js";
import { exportPhotos, importPhotos } from "../../../app/photo-store.js";
import { isRefusal } from "../../../app/refusals.js";
import { read, readRecord, write, writeRecord } from "../../../app/storage.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { textOf } from "../../../engine/utf-text.js";
import { button, row } from "../../../ui/controls.js";
import { element, setText } from "../../../ui/dom.js";
import { download, fileButton } from "../../../ui/files.js";
import { say } from "./words.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Session } from "../session.js"
 * @import { Archive } from "./archive.js"
 */

/**
 * @param {Session} session
 * @returns {Rust.Stored}
 */
function stored(session) {
  session.catchUp();
  const chosen = Object.entries(readRecord("settings")).flatMap(([name, value]) =>
    typeof value === "string" ? [[name, value]] : [],
  );
  const [real, learn, lessons, picture] = ["real", "learn", "lessons", "picture"].map((name) => read(name));
  return { game: session.game.save(), real, learn, lessons, picture, settings: Object.fromEntries(chosen) };
}

/**
 * @param {Session} session
 * @param {Archive} archive
 * @param {Rust.Additions} additions
 * @returns {Promise<boolean>} Whether the browser kept all of it.
 */
async function store(session, archive, { newGames, records, bests, stored: { game, settings, photos, ...texts } }) {
  const kept = [
    await importPhotos(photos ?? {}),
    ...Object.entries(bests).map(([category, best]) => writeRecord(`best:${category}`, { ...best })),
    ...Object.entries(texts).map(([name, text]) => !text || write(name, text)),
  ];
  session.app.settings.chooseAll(settings);
  if (settings.language) useLanguage(settings.language, ...navigator.languages);
  if (game) session.act((ours) => ours.importSaved(game), "solver");
  session.catchUp();
  return (newGames === 0 || (await archive.addImported(records))) && !kept.includes(false);
}

/**
 * @param {Session} session
 * @param {Archive} archive
 * @param {() => void} onimport
 */
export function fileControls(session, archive, onimport) {
  const status = element("p", { role: "status" });
  const named = (/** @type {string} */ kind, /** @type {string} */ ending) =>
    `8-puzzle-${kind}-${new Date().toJSON().slice(0, 10)}.${ending}`;

  /** @param {import("../../../app/language.js").Words} words */
  function report(words, tone = "warning") {
    setText(status, words);
    status.className = tone;
    status.scrollIntoView({ block: "nearest" });
  }

  /** @param {File} file */
  async function importFile(file) {
    const refuse = (/** @type {unknown} */ cause) => report(say("notImported", { cause }));
    if (file.size > LIMITS.backupBytes) return refuse(say("tooLarge", { n: LIMITS.backupBytes / 2 ** 20 }));
    try {
      const [text, records] = await Promise.all([textOf(file), archive.catchUp()]);
      const additions = records.additionsIn(text, stored(session));
      const isKept = await store(session, archive, additions);
      await archive.catchUp();
      onimport();
      const counts = { n: additions.newGames, known: additions.games - additions.newGames };
      const settings = Object.keys(additions.stored.settings).length > 0 ? say("importedSettings") : "";
      report(join([say("imported", counts), settings, isKept ? "" : say("notAllKept")]), isKept ? "" : "warning");
    } catch (error) {
      if (!isRefusal(error) && !(error instanceof DOMException)) throw error;
      refuse(explain(error));
    }
  }

  /**
   * @param {string} name
   * @param {(records: import("../../../engine/types.js").Records) => string | Promise<string>} text
   */
  async function save(name, text) {
    download(name, await text(await archive.catchUp()));
    if (archive.isCutOff) report(say("cutOff"));
  }

  const controls = row(
    button(say("export"), () =>
      save(named("backup", "json"), async (records) =>
        records.toBackup({ ...stored(session), photos: await exportPhotos() }),
      ),
    ),
    fileButton(say("import"), ".json,application/json", importFile),
    button(say("saveCsv"), () => save(named("records", "csv"), (records) => records.csv())),
  );
  return [element("p", { class: "quiet" }, say("whyExport")), controls, status];
}
