// The console's screens, one after another.

import { say } from "../../../app/language.js";
import { element } from "../../../ui/dom.js";

const MOST_SCREENS = 60;
/** A run of lines that draw a board or a table, which wrapping would break. */
const DRAWING = /((?:^.*[│║┐┘┤╗╝═].*\n)+)/m;

export function transcript() {
  const root = element("pre", {
    class: "transcript",
    role: "log",
    tabindex: 0,
    lang: "en",
    "aria-label": say("commands"),
  });
  return {
    root,
    /** @param {string} text */
    print(text) {
      const parts = `${text}\n`
        .split(DRAWING)
        .flatMap((part, index) =>
          index % 2 ? element("samp", {}, part) : (part.match(/.*\n/g) ?? []).map((line) => element("span", {}, line)),
        );
      if (text) root.append(element("span", {}, ...parts));
      while (root.childNodes.length > MOST_SCREENS) root.firstChild?.remove();
      if (text) root.scrollTop = root.scrollHeight;
    },
  };
}
