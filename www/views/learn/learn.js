// The Learn place: its tabs, the board that some of them work on, and a link to what is showing.

import { say } from "../../app/language.js";
import { loadLibrary } from "../../engine/library.js";
import { copy } from "../../ui/clipboard.js";
import { iconOf } from "../../ui/controls.js";
import { byId, element } from "../../ui/dom.js";
import { createView } from "../../ui/patch.js";
import { Address, linkFor, readLearnLink } from "./address.js";
import { checkTab } from "./check.js";
import { comparisonTab } from "./comparison/comparison.js";
import { explorerTab } from "./explorer/explorer.js";
import { optionFields } from "./method/options.js";
import { ownFormulas } from "./method/own-formulas.js";
import { qualityTab } from "./quality/quality.js";
import { studyTab } from "./study.js";
import { subjectForm } from "./subject.js";
import { loadTeachers, teachersTab } from "./teachers/teachers.js";
import { testingTab } from "./testing/tab.js";
import { loadLearnStyles, Workbench } from "./workbench.js";

/**
 * @import { App, Parcel, Place } from "../../app/router.js"
 * @typedef {keyof typeof ICONS} TabName
 */

/** The tabs as links name them, each with the path of its icon. */
const ICONS = {
  explorer: "M9.5 3h5v5h-5zM3 16h5v5H3zM16 16h5v5h-5zM12 8v4M5.5 16v-4h13v4",
  methods: "M4 4v16M8 7h5M8 12h12M8 17h8",
  experiment: "M9 3h6M10 3v6L4.5 19q-.5 2 1.5 2h12q2 0 1.5-2L14 9V3M7.5 15h9",
  heuristics: "M5 19a9 9 0 1114 0M12 14l4-5",
  check: "M12 3a9 9 0 100 18 9 9 0 000-18M8 12l3 3 5-6",
  test: "M8 8l-5 4 5 4M16 8l5 4-5 4M13.5 5l-3 14",
  teachers: "M2 9l10-5 10 5-10 5zM6 11.5V17q6 5 12 0v-5.5",
};
const LINK_ICON = "M9.5 14.5l5-5M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2";
const TABS = /** @type {TabName[]} */ (Object.keys(ICONS));

/** @param {App} app */
export async function createLearn(app) {
  const [library] = await Promise.all([loadLibrary(), loadLearnStyles(), loadTeachers()]);
  return new Learn(app, library);
}

/** @implements {Place} */
class Learn {
  #app;
  #bench;
  #address;
  #tabs;
  #view;

  /**
   * @param {App} app
   * @param {import("../../engine/types.js").Library} library
   */
  constructor(app, library) {
    const top = element("div", { class: "learn-top" });
    const bench = new Workbench(library, () => this.#show(), ownFormulas(app.store));
    const shared = { bench, onchange: () => this.#address.update() };
    this.#app = app;
    this.#bench = bench;
    this.#view = createView(top, { tab: /** @type {TabName} */ ("explorer") }, ({ tab }) => this.#render(tab));
    this.#address = new Address(
      app.history,
      () => this.#fields(),
      () => this.#remember(),
    );
    this.#tabs = {
      explorer: explorerTab(app.client, shared),
      methods: comparisonTab(app, shared),
      experiment: studyTab(app, shared),
      heuristics: qualityTab(app.client, shared),
      check: checkTab(app, shared),
      test: testingTab(app, shared),
      // Each step is written at once: a reload forgets the step if the address changes meanwhile.
      teachers: teachersTab(app, library, () => this.#address.write()),
    };
    this.#recall();
    byId("learn").append(top, ...TABS.map((name) => this.#tabs[name].root));
  }

  /** @returns {import("./tab.js").Tab} */
  get #active() {
    return this.#tabs[this.#view.state.tab];
  }

  /**
   * @param {URLSearchParams} given
   * @param {Parcel} [parcel]
   */
  enter(given, parcel) {
    const [bench, link] = [this.#bench, readLearnLink(this.#bench)];
    const tab = TABS.find((name) => name === link.get("tab")) ?? "explorer";
    this.#address.claim();
    if (parcel) bench.set({ board: parcel.board, goal: parcel.goal, linkFault: null });
    // The header's link names nothing, and so finds Learn as it was left.
    if ([...given.keys()].every((name) => name === "view" || name === "lang"))
      return this.#open(parcel ? "explorer" : this.#view.state.tab);
    if (tab !== "check" && tab !== "test") bench.openBoard(link);
    if (tab === "explorer") bench.openMethod(link);
    if (tab === "methods") bench.openOptions(link);
    this.#open(tab, link);
  }

  leave() {
    this.#active.leave?.();
  }

  /**
   * @param {TabName} tab
   * @param {URLSearchParams} [link]
   */
  #open(tab, link) {
    for (const name of TABS) this.#tabs[name].root.hidden = name !== tab;
    this.leave();
    this.#view.update({ tab });
    this.#show(link);
  }

  /** @param {URLSearchParams} [link] */
  #show(link) {
    if (this.#active.usesSubject) this.#app.solutionShown(this.#bench.state.lastRead);
    this.#active.enter?.(link);
    this.#view.update();
    this.#address.update();
  }

  #fields() {
    const { tab } = this.#view.state;
    return {
      ...(this.#active.usesSubject && this.#bench.boardFields()),
      view: "learn",
      tab: tab === "explorer" ? null : tab,
      ...this.#active.fields?.(),
    };
  }

  /** The board and method under study, for the next visit. */
  #remember() {
    const method = { ...this.#tabs.explorer.fields?.(), ...optionFields(this.#bench.state.options) };
    this.#app.store.put("explorer", { ...this.#bench.boardFields(), ...method });
  }

  #recall() {
    const stored = Object.entries(this.#app.store.get("explorer")).filter(([, value]) => value !== null);
    const place = new URLSearchParams(stored.map(([name, value]) => [name, String(value)]));
    if (!place.has("board")) return;
    this.#bench.openBoard(place);
    this.#bench.openMethod(place);
    // The comparison may have set options that the explorer's algorithm has no use for.
    this.#bench.openOptions(place);
    // One that was left half typed has its default.
    this.#bench.set({ linkFault: null });
    this.#tabs.explorer.recall(place);
  }

  /** @param {TabName} name */
  #tabButton(name) {
    const isShown = name === this.#view.state.tab;
    const onclick = () => isShown || this.#address.push(() => this.#open(name));
    return element(
      "button",
      { class: "plain", value: name, "aria-label": say(name), "aria-pressed": String(isShown), onclick },
      iconOf(ICONS[name]),
      element("span", { class: "brief-name" }, say(`${name}Brief`)),
      element("span", { class: "full-name" }, say(name)),
    );
  }

  /** @type {import("./tab.js").Render<TabName>} */
  #render(tab) {
    const { notices, router, boardInPlay } = this.#app;
    const play = { board: boardInPlay, carry: (/** @type {Parcel} */ parcel) => router.carry("play", parcel) };
    const [summary, form] = this.#active.usesSubject
      ? subjectForm(this.#bench, { hasMethod: tab === "explorer", play })
      : [];
    const onclick = async () => notices.confirm(await copy(linkFor(this.#fields())));
    // A link would be to the board before.
    const hasLink = !form || this.#bench.readPosition().value;
    return [
      element("nav", { class: "tabs", "aria-label": say("learn") }, ...TABS.map((name) => this.#tabButton(name))),
      element("h2", { class: form && "unseen" }, say(tab)),
      summary,
      hasLink &&
        element(
          "button",
          { id: "learn-link", class: "plain", "aria-label": say("copyLink"), title: say("copyLink"), onclick },
          iconOf(LINK_ICON),
          element("span", {}, say("copyLink")),
        ),
      form,
    ];
  }
}
