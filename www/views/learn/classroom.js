// For a teacher: a set of problems with its key, and a class's answers marked.

import { element } from "../../ui/dom.js";
import { markingSection } from "./class/marking.js";
import { problemSection } from "./problems.js";

/**
 * @param {import("../../app/router.js").App} app
 * @param {import("../../engine/types.js").Library} library
 * @param {() => void} onchange Called when a link to the tab would differ.
 * @returns {import("./tab.js").Tab}
 */
export function classroomTab(app, library, onchange) {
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
