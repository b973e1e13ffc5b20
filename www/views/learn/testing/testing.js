// Test my A*: grades a Python program, or diagnoses any program from its trace or its count.

import { loadWords, say } from "../../../app/language.js";
import { button } from "../../../ui/controls.js";
import { element, loadStyles } from "../../../ui/dom.js";
import { takeDrops } from "../../../ui/files.js";
import { createView } from "../../../ui/patch.js";
import { droppedFiles } from "../dropped.js";
import { Diagnosis } from "./diagnosis.js";
import { diagnosisScreen } from "./diagnosis-screen.js";
import { Grader } from "./grader.js";
import { programScreen } from "./program-screen.js";
import { MODES, searchIn } from "./state.js";

/** @import { State, View } from "./state.js" */

/** A longer text is not stored. It came from a file, and would crowd out the games. */
const MOST_STORED = 200_000;

/**
 * @param {HTMLElement} root
 * @param {import("../../../app/router.js").App} app
 * @param {import("../tab.js").Shared} shared
 * @returns {Promise<Omit<import("../tab.js").Tab, "root">>}
 */
export async function createTesting(root, { client, store, history }, { bench: { library }, onchange }) {
  await Promise.all([loadWords("testing"), loadStyles(new URL("testing.css", import.meta.url))]);
  const last = store.recall("testing");
  /** @type {State} */
  const first = {
    mode: MODES.find((mode) => mode === last.mode) ?? "program",
    source: String(last.source ?? ""),
    grading: null,
    earlier: null,
    opened: null,
    search: searchIn(last),
    run: null,
  };

  function save() {
    const { mode, source, search } = view.state;
    const short = (/** @type {string} */ text) => (text.length > MOST_STORED ? "" : text);
    const isChecked = Boolean(diagnosis.runner.of(diagnosis.inputs)?.result);
    store.remember("testing", { ...search, trace: short(search.trace), mode, source: short(source), isChecked });
    onchange();
  }

  /** @param {State["mode"]} mode */
  function choose(mode) {
    view.update({ mode });
    save();
  }

  /** @type {import("../tab.js").Render<State>} */
  function render(state) {
    const choice = (/** @type {State["mode"]} */ mode) =>
      button(say(`${mode}Mode`), () => choose(mode), "", { "aria-pressed": String(mode === state.mode) });
    const choices = element("div", { class: "modes", role: "group", "aria-label": say("modes") }, ...MODES.map(choice));
    const [form, result] = state.mode === "program" ? programScreen(state, grader) : diagnosisScreen(state, diagnosis);
    return [element("div", { class: "lab-form stack" }, choices, ...form), result];
  }

  /** @type {View} */
  const view = Object.assign(createView(root, first, render), { root, save });
  const [grader, diagnosis] = [new Grader(client, store, view), new Diagnosis(client, library, view)];
  store.watch((name) => name === "grades-cleared" && grader.clear());
  takeDrops(root, (file, all) => {
    const isTrace = view.state.mode !== "program" && !library.isProgramFile(file.name);
    choose(isTrace ? "trace" : "program");
    return isTrace ? diagnosis.openTrace(file) : grader.gradeFiles(droppedFiles(all));
  });

  let isFirst = true;
  return {
    fields: () => ({ from: view.state.mode === "program" ? null : view.state.mode, ...diagnosis.fields() }),
    enter(link) {
      const mode = link && (MODES.find((mode) => mode === link.get("from")) ?? "program");
      view.update(mode ? { mode } : {});
      // After a reload or Back, what was typed is newer than the address.
      if (link?.has("board") && !history.isRevisit) diagnosis.open(link);
      else if (isFirst && last.isChecked && last.mode === view.state.mode) diagnosis.check();
      isFirst = false;
      onchange();
    },
  };
}
