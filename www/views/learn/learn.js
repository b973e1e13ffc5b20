// The Learn place: its tabs, and the board that some of them work on.

import { say } from "../../app/language.js";
import { loadLibrary } from "../../engine/library.js";
import { byId, element } from "../../ui/dom.js";
import { Address, linkWithFormula } from "./address.js";
import { checkTab } from "./check.js";
import { comparisonTab } from "./comparison/comparison.js";
import { ownFormulas } from "./method/own-formulas.js";
import { qualityTab } from "./quality/quality.js";
import { studyTab } from "./study.js";
import { loadTeachers, teachersTab } from "./teachers/teachers.js";
import { loadLearnStyles, workbench } from "./workbench.js";

/** As links name them. */
const TABS = /** @type {const} */ (["explorer", "methods", "experiment", "heuristics", "check", "teachers"]);

/** @typedef {(typeof TABS)[number]} TabName */

/**
 * @param {import("../../app/router.js").App} app
 * @returns {Promise<import("../../app/router.js").Place>}
 */
export async function createLearn(app) {
  const [library] = await Promise.all([loadLibrary(), loadLearnStyles(), loadTeachers()]);
  const address = new Address(app.history, linkFields, remember);
  const { explorer, ...shared } = workbench(app.client, library, {
    onedit: () => enterTab(),
    onchange: () => address.update(),
    own: ownFormulas(app.store),
    play: { board: app.boardInPlay, carry: (parcel) => app.router.carry("play", parcel) },
  });
  const { subject, formula, options } = shared;
  /** @type {Record<TabName, import("./tab.js").Tab>} */
  const tabs = {
    explorer,
    methods: comparisonTab(app, library, shared),
    experiment: studyTab(app, shared),
    heuristics: qualityTab(app.client, library, shared),
    check: checkTab(app, library),
    teachers: teachersTab(app, library, shared.onchange),
  };
  /** @type {TabName} */
  let active = "explorer";
  recall();
  const buttons = TABS.map((name) =>
    element("button", { class: "plain", value: name, onclick: () => activate(name) }, say(name)),
  );
  const toLessons = element("a", { class: "button plain", href: "#view=lessons" }, say("byHand"));

  function linkFields() {
    const { usesSubject, fields } = tabs[active];
    const { board, goal } = subject.position;
    return {
      ...(usesSubject && { board, goal }),
      view: "learn",
      tab: active === "explorer" ? null : active,
      ...fields?.(),
    };
  }

  /** The board and method under study, for the next visit. */
  function remember() {
    const { board, goal } = subject.position;
    app.store.put("explorer", { board, goal, ...explorer.fields?.(), ...options.fields() });
  }

  function recall() {
    const stored = Object.entries(app.store.get("explorer")).filter(([, value]) => value !== null);
    const place = new URLSearchParams(stored.map(([name, value]) => [name, String(value)]));
    if (!place.has("board")) return;
    subject.openLink(place);
    try {
      options.open(place);
    } catch {
      // One that was left half typed has its default.
    }
    explorer.recall(place);
  }

  /** @param {URLSearchParams} [link] */
  function enterTab(link) {
    if (tabs[active].usesSubject) app.solutionShown(subject.position);
    tabs[active].enter?.(link);
    address.update();
  }

  /**
   * @param {TabName} name
   * @param {URLSearchParams} [link]
   */
  function activate(name, link) {
    tabs[active].leave?.();
    active = name;
    for (const button of buttons) button.ariaPressed = String(button.value === name);
    for (const other of TABS) tabs[other].root.hidden = other !== name;
    for (const fitting of Object.values(explorer.fittings)) fitting.hidden = name !== "explorer";
    subject.root.hidden = !tabs[name].usesSubject;
    enterTab(link);
  }

  byId("learn").append(
    element("nav", { class: "tabs", "aria-label": say("learn") }, ...buttons, toLessons),
    subject.root,
    ...TABS.map((name) => tabs[name].root),
  );

  return {
    enter(link, parcel) {
      address.claim();
      if (parcel) {
        subject.show(parcel.board, parcel.goal);
        return activate("explorer");
      }
      // The header's link names nothing, and so finds Learn as it was left.
      if ([...link.keys()].every((name) => name === "view" || name === "lang")) return activate(active);
      subject.openLink(link);
      activate(
        TABS.find((name) => name === link.get("tab")) ?? "explorer",
        linkWithFormula((text) => formula.canRead(text)),
      );
    },
    leave: () => tabs[active].leave?.(),
  };
}
