// For a teacher: a set of problems with its key, and a class's answers marked.

import { loadWords } from "../../../app/language.js";
import { element, loadStyles } from "../../../ui/dom.js";
import { loadListStyles } from "../../../ui/saved-list.js";
import { markingSection } from "./marking.js";
import { problemSection } from "./problems.js";

/** The tab's words and styles, which must have come before it is made. */
export const loadTeachers = () =>
  Promise.all([loadWords("teachers"), loadListStyles(), loadStyles(new URL("teachers.css", import.meta.url))]);

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../../../engine/types.js").Library} library
 * @param {() => void} onchange Called when a link to the tab would differ.
 * @returns {import("../tab.js").Tab}
 */
export function teachersTab(app, library, onchange) {
  const [problems, marking] = [problemSection(app, library, onchange), markingSection(app, library)];
  return {
    root: element("div", { class: "stack classroom" }, problems.root, marking.root),
    fields: problems.fields,
    enter(link) {
      problems.enter(link);
      marking.enter();
    },
  };
}
