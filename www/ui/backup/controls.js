// Export and Import, and what they have to report.

import { explain, isRefusal } from "../../app/errors.js";
import { join, say } from "../../app/language.js";
import { ArchiveClosed, allNames } from "../../app/store/archive.js";
import { addAll } from "../../app/store/union.js";
import { LIMITS } from "../../engine/catalogue.js";
import { loadLibrary } from "../../engine/library.js";
import { textOf } from "../../engine/utf-text.js";
import { button, checkbox } from "../controls.js";
import { element } from "../dom.js";
import { download, fileButton } from "../files.js";
import { createView } from "../patch.js";
import { backupFiles, photoNames } from "./export.js";
import { noteBackup } from "./reminder.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { App } from "../../app/router.js"
 * @import { Store } from "../../app/store/store.js"
 * @typedef {{ news: Words | "", tone: string }} Report
 * @typedef {"photos" | "classes"} Optional What a backup may leave out.
 * @typedef {Report & { wanted: Record<Optional, boolean>, counts: Record<Optional, number> }} State
 */

const COUNTED = /** @type {const} */ (["puzzle", "photo", "problems", "class"]);
const SINGLES = /** @type {const} */ (["picture", "answer", "comparison", "experiment"]);

/** @type {(news: Words) => Report} */
const warning = (news) => ({ news, tone: "warning" });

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
 * @param {Store} store
 * @returns {Promise<State["counts"]>}
 */
const countOptional = async (store) => ({
  photos: (await photoNames(store).catch(() => [])).length,
  classes: (await allNames(store, "class/").catch(() => [])).length,
});

/**
 * @param {App} app
 * @param {State["wanted"]} wanted
 * @returns {Promise<Report>}
 */
async function exportAll(app, wanted) {
  const { store } = app;
  const [library, isMigrated] = await Promise.all([loadLibrary(), app.migrate()]);
  const { files, leftOut } = await backupFiles(store, library, wanted);
  for (const [index, file] of files.entries())
    download(fileName("backup", files.length > 1 ? `-${index + 1}.json` : ".json"), file);
  noteBackup(store);
  const photos = wanted.photos ? 0 : (await photoNames(store)).length;
  const news = join([
    say(files.length > 1 ? "exportedInParts" : "exported", { n: files.length }),
    photos > 0 ? say("withoutPhotos", { n: photos }) : "",
    leftOut > 0 ? say("leftOut", { n: leftOut }) : "",
    isMigrated ? "" : say("oldLeftOut"),
  ]);
  return { news, tone: leftOut > 0 || !isMigrated ? "warning" : "" };
}

/**
 * @param {Store} store
 * @param {File} file
 * @param {(count: number) => void} onprogress
 * @returns {Promise<Report>}
 */
async function importFile(store, file, onprogress) {
  const refusal = (/** @type {unknown} */ cause) => warning(say("notImported", { cause }));
  if (file.size > LIMITS.backupBytes) return refusal(say("tooLarge", { n: LIMITS.backupBytes / 2 ** 20 }));
  onprogress(0);
  let incoming;
  try {
    const [library, text] = await Promise.all([loadLibrary(), textOf(file)]);
    incoming = library.Incoming.fromBackup(text);
    const isKept = await addAll(store, incoming, onprogress);
    return isKept ? { news: summary(incoming), tone: "" } : warning(say("notAllKept"));
  } catch (error) {
    if (!isRefusal(error) && !(error instanceof DOMException)) throw error;
    return refusal(explain(error));
  } finally {
    incoming?.free();
  }
}

/** @type {(text: Words, control: Element, ...more: import("../dom.js").Child[]) => Element} */
const offer = (text, control, ...more) =>
  element("div", { class: "backup-way" }, element("p", {}, text), control, ...more);

/**
 * @param {App} app
 * @param {{ onimport?: () => unknown, saveCsv?: () => Promise<void> }} [extras]
 */
export function backupPanel(app, { onimport, saveCsv } = {}) {
  const root = element("div", { class: "stack" });
  /** @type {State} */
  const opening = { wanted: { photos: false, classes: true }, counts: { photos: 0, classes: 0 }, news: "", tone: "" };
  const view = createView(root, opening, render);
  const wait = (/** @type {Words} */ news) => view.update({ news, tone: "quiet" });

  /** @param {() => Promise<Report>} work */
  async function attempt(work) {
    const report = await work().catch((error) => {
      if (!(error instanceof ArchiveClosed)) throw error;
      return warning(say("archiveClosed"));
    });
    view.update(report);
  }

  /** @param {() => Promise<Report>} make */
  function save(make) {
    wait(say("exporting"));
    attempt(make);
  }

  /** @param {File} file */
  const take = (file) =>
    attempt(async () => {
      const report = await importFile(app.store, file, (n) => wait(say("importing", { n })));
      await onimport?.();
      return { ...report, counts: await countOptional(app.store) };
    });

  /** @type {(state: State) => import("../dom.js").Child[]} */
  function render({ wanted, counts, news, tone }) {
    const choice = (/** @type {keyof typeof wanted} */ kind) =>
      counts[kind] > 0 &&
      checkbox(say(`${kind}Choice`, { n: counts[kind] }), wanted[kind], (isOn) =>
        view.update({ wanted: { ...wanted, [kind]: isOn } }),
      );
    const exporter = button(say("export"), () => save(() => exportAll(app, wanted)), "primary");
    const csvSaved = () => ({ news: say("csvSaved"), tone: "" });
    return [
      offer(say("whyExport"), exporter, choice("photos"), choice("classes")),
      offer(say("whyImport"), fileButton(say("import"), ".json,application/json", take)),
      saveCsv &&
        offer(
          say("whyCsv"),
          button(say("saveCsv"), () => save(() => saveCsv().then(csvSaved))),
        ),
      element("p", { id: "backup-news", role: "status", class: tone }, news),
    ];
  }

  view.update();
  countOptional(app.store).then((counts) => view.update({ counts }));
  return root;
}
