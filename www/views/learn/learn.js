// The Learn view: its tabs, and the address that reopens them.

import { explain, say } from "../i18n.js";
import { readLink, showLink } from "../link.js";
import { byId, element } from "../ui/dom.js";
import { checkTab } from "./check.js";
import { classroomTab } from "./classroom.js";
import { comparisonTab } from "./comparison.js";
import { explorerTab } from "./explorer.js";
import { qualityTab } from "./quality.js";
import { studyTab } from "./study.js";
import { Subject } from "./subject.js";

/**
 * @typedef {object} Tab
 * @property {HTMLElement} root
 * @property {boolean} [usesSubject] Whether it works on the board above it.
 * @property {(link?: URLSearchParams) => void} [enter] Gets the link, if one led here.
 * @property {() => void} [leave]
 * @property {() => Record<string, string | number>} [fields] What a link to it must hold.
 */

const subject = new Subject(() => {
  tabs[active].enter?.();
  updateLink();
});

/** @satisfies {Partial<Record<import("../i18n.js").Key, Tab>>} */
const named = {
  explorer: explorerTab(subject, updateLink),
  methods: comparisonTab(subject),
  experiment: studyTab(),
  heuristics: qualityTab(),
  check: checkTab(),
  teachers: classroomTab(),
};

/** @type {Record<string, Tab>} */
const tabs = named;
let active = "explorer";
let linkTimer = 0;

const buttons = Object.keys(named).map((name) =>
  element(
    "button",
    { class: "plain", value: name, onclick: () => activate(name) },
    say(/** @type {keyof typeof named} */ (name)),
  ),
);

/** Browsers limit how often the address may change, and playback changes it every step. */
function updateLink() {
  if (linkTimer) return;
  linkTimer = window.setTimeout(() => {
    linkTimer = 0;
    if (readLink().get("view") !== "learn") return;
    const tab = tabs[active];
    const board = tab.usesSubject ? { board: subject.position.board, goal: subject.position.goal } : null;
    showLink({
      ...board,
      view: "learn",
      tab: active === "explorer" ? null : active,
      ...tab.fields?.(),
      lang: readLink().get("lang"),
    });
  }, 400);
}

/**
 * @param {string} name
 * @param {URLSearchParams} [link]
 */
function activate(name, link) {
  tabs[active].leave?.();
  active = name;
  for (const button of buttons) button.ariaPressed = String(button.value === name);
  for (const [other, tab] of Object.entries(tabs)) tab.root.hidden = other !== name;
  named.explorer.settings.hidden = name !== "explorer";
  subject.root.hidden = !tabs[name].usesSubject;
  tabs[name].enter?.(link);
  updateLink();
}

subject.fields.append(named.explorer.settings);
byId("learn").append(
  element("nav", { class: "tabs", "aria-label": say("learn") }, ...buttons),
  subject.root,
  ...Object.values(tabs).map((tab) => tab.root),
);

/** @param {URLSearchParams} link */
export function open(link) {
  const isPlainVisit = [...link.keys()].every((name) => name === "view" || name === "lang");
  if (link.has("board")) {
    const error = subject.set(link.get("board") ?? "", link.get("goal") || "ordered");
    if (error) subject.complain(say("badLink", { cause: explain(error) }));
  }
  const name = link.get("tab") ?? "";
  activate(Object.hasOwn(tabs, name) ? name : isPlainVisit ? active : "explorer", isPlainVisit ? undefined : link);
}

export const leave = () => tabs[active].leave?.();
