// The explorer, with the board and method that Learn's other tabs share.

import { loadWords } from "../../app/language.js";
import { loadStyles } from "../../ui/dom.js";
import { explorerTab } from "./explorer/explorer.js";
import { Formula } from "./method/formula.js";
import { Options } from "./method/options.js";
import { Subject } from "./subject.js";

export const loadLearnStyles = () =>
  Promise.all([
    loadWords("controls", "learn", "explorer"),
    ...["learn.css", "explorer/explorer.css", "method/method.css"].map((path) =>
      loadStyles(new URL(path, import.meta.url)),
    ),
  ]);

/**
 * @param {import("../../engine/client.js").Client} client
 * @param {import("../../engine/types.js").Library} library
 * @param {object} host
 * @param {() => void} host.onedit Called when the user changes the board, the formula or an option.
 * @param {() => void} host.onchange Called when a link to what is showing would differ.
 * @param {import("./subject.js").PlayDoor} [host.play]
 * @param {import("./method/formula.js").OwnFormulas} [host.own]
 */
export function workbench(client, library, { onedit, onchange, play, own }) {
  const subject = new Subject(library, onedit, play);
  const shared = {
    subject,
    formula: new Formula(library, onedit, own),
    options: new Options(library, onedit),
    onchange,
  };
  const explorer = explorerTab(client, shared);
  subject.fields.append(explorer.fittings.settings);
  subject.fields.after(explorer.fittings.togglePlace);
  subject.root.append(explorer.fittings.unfolded);
  return { ...shared, explorer };
}
