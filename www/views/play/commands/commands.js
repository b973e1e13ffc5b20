// The command box. Rust's console answers each line, and this runs the searches that it asks for.

import { explain } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { Slot } from "../../../engine/client.js";
import { button, iconButton } from "../../../ui/controls.js";
import { byId, element } from "../../../ui/dom.js";
import { isSamePosition } from "../session.js";
import { transcript } from "./transcript.js";

export { loadLibrary } from "../../../engine/library.js";

/** How much of a long line is echoed. */
const MOST_ECHOED = 2000;
const MOST_ROWS = 6;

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
  let isSearching = false;

  const screen = transcript();
  const prompt = element("label", { for: "command", lang: "en" });
  // A textarea, so that pasted text keeps its lines.
  const input = element("textarea", {
    id: "command",
    rows: 1,
    enterkeyhint: "send",
    oninput: fitInput,
  });
  const stop = button(say("stop"), () => slot.stop());
  const root = element(
    "section",
    { id: "commands", class: "commands" },
    element("header", {}, element("h2", {}, say("commands")), iconButton("close", say("close"), close)),
    screen.root,
    element("div", { class: "prompt" }, prompt, input, stop),
  );

  /** @param {string} text */
  function print(text) {
    screen.print(text);
    prompt.textContent = console.prompt(session.state);
    stop.hidden = !isSearching;
  }

  function fitInput() {
    input.rows = input.value.split("\n", MOST_ROWS).length;
  }

  function close() {
    root.hidden = true;
    byId("board").focus();
  }

  /** @param {string} text */
  function endSearch(text) {
    slot.close();
    isSearching = false;
    print(text);
  }

  function takeTurns() {
    while (!isSearching) {
      const line = console.nextLine(session.state);
      if (line === undefined) return;
      enter(line);
    }
  }

  /** @param {import("../../../engine/types.js").Rust.SearchRequest} request */
  async function search(request) {
    isSearching = true;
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

  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const endsSearch = console.enter(input.value);
    input.value = "";
    fitInput();
    if (endsSearch) endSearch("");
    takeTurns();
  };

  session.watch((now, before) => {
    if (isSamePosition(now, before)) return;
    if (!isSearching) return print("");
    endSearch("The board changed, so the search was stopped.\n");
    // Afterwards, so that waiting lines don't change the game while this change is being told.
    queueMicrotask(takeTurns);
  });

  byId("results").after(root);
  print(Console.opening(session.state));
  return {
    open() {
      root.hidden = false;
      print("");
      input.focus();
    },
  };
}
