// The command box. Rust's console answers each line, and this runs the searches that it asks for.

import { explain } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { Slot } from "../../../engine/client.js";
import { button, iconButton } from "../../../ui/controls.js";
import { byId, element, typedIn } from "../../../ui/dom.js";
import { createView } from "../../../ui/patch.js";
import { isSamePosition } from "../session.js";
import { transcript } from "./transcript.js";

export { loadLibrary } from "../../../engine/library.js";

/**
 * @typedef {object} State
 * @property {import("./transcript.js").Screen[]} screens
 * @property {string} typed
 * @property {boolean} isSearching
 */

/** How much of a long line is echoed. */
const MOST_ECHOED = 2000;
const MOST_ROWS = 6;
const MOST_SCREENS = 60;

/**
 * @param {import("../session.js").Session} session
 * @param {import("../results.js").Results} results
 * @param {import("../../../engine/types.js").Library} library
 */
export function createCommands(session, results, library) {
  const { Console } = library;
  session.moveInto(library);
  const console = new Console();
  const slot = new Slot(session.app.client);
  const root = element("section", { id: "commands", class: "commands" });
  const view = createView(root, /** @type {State} */ ({ screens: [], typed: "", isSearching: false }), render);

  /** @param {State} state */
  function render({ screens, typed, isSearching }) {
    const oninput = (/** @type {Event} */ event) => view.update({ typed: typedIn(event) });
    const rows = typed.split("\n", MOST_ROWS).length;
    return [
      element("header", {}, element("h2", {}, say("commands")), iconButton("close", say("close"), close)),
      transcript(screens),
      element(
        "div",
        { class: "prompt" },
        element("label", { for: "command", lang: "en" }, console.prompt(session.state)),
        // A textarea, so that pasted text keeps its lines.
        element("textarea", { id: "command", rows, enterkeyhint: "send", value: typed, oninput, onkeydown }),
        isSearching && button(say("stop"), () => slot.stop()),
      ),
    ];
  }

  /** @param {string} text */
  function print(text) {
    if (!text) return view.update();
    view.update({ screens: [...view.state.screens, { text }].slice(-MOST_SCREENS) });
    const log = /** @type {Element} */ (root.querySelector(".transcript"));
    log.scrollTop = log.scrollHeight;
    // A command may have made what is above the box taller.
    if (root.contains(document.activeElement)) root.scrollIntoView({ block: "nearest" });
  }

  function close() {
    root.hidden = true;
    byId("board").focus();
  }

  /** @param {string} text */
  function endSearch(text) {
    slot.close();
    view.update({ isSearching: false });
    print(text);
  }

  function takeTurns() {
    while (!view.state.isSearching) {
      const line = console.nextLine(session.state);
      if (line === undefined) return;
      enter(line);
    }
  }

  /** @param {import("../../../engine/types.js").Rust.SearchRequest} request */
  async function search(request) {
    view.update({ isSearching: true });
    results.hold();
    const { output, failure } = await slot.start({ kind: "console", ...request }).run();
    const found = output && !failure && session.act((state) => console.take(output, state), "solver");
    endSearch(found || `❌ ${failure ? explain(failure)() : "The search was stopped"}\n`);
    takeTurns();
  }

  /** @param {string} line */
  function enter(line) {
    print(`${console.prompt(session.state)}${line.slice(0, MOST_ECHOED)}\n`);
    const reply = session.act((state) => console.respond(line, state));
    if (reply?.request) search(reply.request);
    print(reply?.text ?? "");
    if (!reply?.quits) return;
    results.close();
    close();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.isComposing) return;
    if (event.key === "Escape") close();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const endsSearch = console.enter(typedIn(event));
    view.update({ typed: "" });
    if (endsSearch) endSearch("");
    takeTurns();
  }

  session.watch((now, before) => {
    if (isSamePosition(now, before)) return;
    if (!view.state.isSearching) return view.update();
    endSearch("The board changed, so the search was stopped.\n");
    // Afterwards, so that waiting lines don't change the game while this change is being told.
    queueMicrotask(takeTurns);
  });

  byId("results").after(root);
  print(Console.opening(session.state));
  return {
    open() {
      root.hidden = false;
      view.update();
      root.scrollIntoView({ block: "nearest" });
      byId("command").focus();
    },
  };
}
