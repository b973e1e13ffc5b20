// Export and Import, and what they have to report.

import { explain, isRefusal } from "../../app/errors.js";
import { join, say } from "../../app/language.js";
import { ArchiveClosed, allNames } from "../../app/store/archive.js";
import { addAll } from "../../app/store/union.js";
import { LIMITS } from "../../engine/catalogue.js";
import { loadLibrary } from "../../engine/library.js";
import { textOf } from "../../engine/utf-text.js";
import { button, checkbox, row } from "../controls.js";
import { element, setChildren, setText } from "../dom.js";
import { download, fileButton } from "../files.js";
import { backupFiles, photoNames } from "./export.js";
import { noteBackup } from "./reminder.js";

/** @import { Words } from "../../app/language.js" */

const COUNTED = /** @type {const} */ (["puzzle", "photo", "problems", "class"]);
const SINGLES = /** @type {const} */ (["picture", "answer", "comparison", "experiment"]);

/**
 * @param {string} kind
 * @param {string} ending
 */
export function fileName(kind, ending) {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return `8-puzzle-${kind}-${today.toJSON().slice(0, 10)}${ending}`;
}

/** @param {import("../../engine/types.js").Incoming} incoming */
function summary(incoming) {
  const [added, known] = incoming.counts();
  const [others, here] = [added, known].map((counts) =>
    COUNTED.filter((kind) => counts[kind]).map((kind) => say(`${kind}Count`, { n: counts[kind] })),
  );
  const passed = SINGLES.filter((name) => incoming.passedOver().includes(name)).map((name) => say(`${name}Name`));
  return join([
    say("imported", { n: added.game ?? 0, known: known.game ?? 0 }),
    others.length > 0 ? say("alsoImported", { list: join(others, ", ") }) : "",
    here.length > 0 ? say("hereAlready", { list: join(here, ", ") }) : "",
    passed.length > 0 ? say("passedOver", { list: join(passed, ", ") }) : "",
    added.settings ? say("importedSettings") : "",
  ]);
}

/**
 * @param {import("../../app/router.js").App} app
 * @param {() => unknown} [onimport]
 */
export function backupControls(app, onimport) {
  const { store } = app;
  const wanted = { photos: false, classes: true };
  const [choices, status] = [element("div", { class: "stack" }), element("p", { role: "status" })];

  /** @param {Words} words */
  function report(words, tone = "warning") {
    setText(status, words);
    status.className = tone;
    status.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ArchiveClosed)) throw error;
      report(say("archiveClosed"));
    }
  }

  async function drawChoices() {
    const photos = await photoNames(store).catch(() => []);
    const counts = {
      photos: photos.length,
      classes: (await allNames(store, "class/").catch(() => [])).length,
    };
    const choice = (/** @type {keyof typeof wanted} */ kind) =>
      counts[kind] > 0 &&
      checkbox(say(`${kind}Choice`, { n: counts[kind] }), wanted[kind], (isOn) => {
        wanted[kind] = isOn;
      });
    setChildren(choices, choice("photos"), choice("classes"));
  }

  async function exportAll() {
    report(say("exporting"), "quiet");
    const [library, isMigrated] = await Promise.all([loadLibrary(), app.migrate()]);
    const { files, leftOut } = await backupFiles(store, library, wanted);
    for (const [index, file] of files.entries())
      download(fileName("backup", files.length > 1 ? `-${index + 1}.json` : ".json"), file);
    noteBackup(store);
    const photos = wanted.photos ? 0 : (await photoNames(store)).length;
    const lines = [
      say(files.length > 1 ? "exportedInParts" : "exported", { n: files.length }),
      photos > 0 ? say("withoutPhotos", { n: photos }) : "",
      leftOut > 0 ? say("leftOut", { n: leftOut }) : "",
      isMigrated ? "" : say("oldLeftOut"),
    ];
    report(join(lines), leftOut > 0 || !isMigrated ? "warning" : "");
  }

  /** @param {File} file */
  async function importFile(file) {
    const refuse = (/** @type {unknown} */ cause) => report(say("notImported", { cause }));
    if (file.size > LIMITS.backupBytes) return refuse(say("tooLarge", { n: LIMITS.backupBytes / 2 ** 20 }));
    report(say("importing", { n: 0 }), "quiet");
    let incoming;
    try {
      const [library, text] = await Promise.all([loadLibrary(), textOf(file)]);
      incoming = library.Incoming.fromBackup(text);
      const isKept = await addAll(store, incoming, (n) => setText(status, say("importing", { n })));
      await Promise.all([onimport?.(), drawChoices()]);
      report(isKept ? summary(incoming) : say("notAllKept"), isKept ? "" : "warning");
    } catch (error) {
      if (!isRefusal(error) && !(error instanceof DOMException)) throw error;
      refuse(explain(error));
    } finally {
      incoming?.free();
    }
  }

  const buttons = row(
    button(say("export"), () => attempt(exportAll)),
    fileButton(say("import"), ".json,application/json", (file) => attempt(() => importFile(file))),
  );
  drawChoices();
  return { parts: [element("p", { class: "quiet" }, say("whyExport")), choices, buttons, status], buttons, attempt };
}
