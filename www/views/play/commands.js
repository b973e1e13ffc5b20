// The command box. Rust's console answers each line, and this runs the searches that it asks for.

import { explain, say } from "../i18n.js";
import { Slot } from "../solver/client.js";
import { outcome, secondsFor } from "../solver/searches.js";
import { button } from "../ui/controls.js";
import { byId, element } from "../ui/dom.js";
import { Comparison } from "./compare.js";
import { closeResult } from "./result.js";
import { act, game, isSamePosition, view, watch } from "./session.js";

const MAX_SCREENS = 60;

const box = /** @type {HTMLDetailsElement} */ (byId("commands"));
const transcript = element("pre", {
  class: "transcript",
  role: "log",
  tabindex: 0,
  lang: "en",
  "aria-label": say("commands"),
});
const prompt = element("label", { for: "command", lang: "en" });
// A textarea, so that a pasted board keeps its lines.
const input = element("textarea", {
  id: "command",
  rows: 1,
  autocapitalize: "off",
  autocomplete: "off",
  spellcheck: "false",
  enterkeyhint: "send",
});
const stop = button(say("stop"), () => search?.stop());

/** @type {{ stop(): void, close(): void } | null} */
let search = null;

/**
 * Lines typed during a search wait for it, as they would in a terminal.
 * @type {string[]}
 */
let waiting = [];

/** @param {string} text */
function print(text) {
  transcript.append(text ? `${text}\n` : "");
  while (transcript.childNodes.length > MAX_SCREENS) transcript.firstChild?.remove();
  transcript.scrollTop = transcript.scrollHeight;
  prompt.textContent = game.prompt();
  stop.hidden = search === null;
}

/** @param {string} text */
function endSearch(text) {
  search?.close();
  search = null;
  print(text);
  while (!search && waiting.length > 0) enter(/** @type {string} */ (waiting.shift()));
}

/** @param {"solve" | "compare"} request */
async function runSearch(request) {
  const { board, goal } = view.position;
  if (request === "compare") {
    const comparison = new Comparison();
    search = comparison;
    const [first, second] = await comparison.run();
    return game.compared(outcome(board, first), outcome(board, second));
  }
  const slot = new Slot();
  search = slot;
  const { report } = await slot.start("search", board, { goal }).run({ seconds: secondsFor(board) });
  let text = "";
  act(() => {
    text = game.solved(outcome(board, report));
  }, "solver");
  return text;
}

/** @param {string} line */
function enter(line) {
  print(`${game.prompt()}${line.slice(0, 2000)}\n`);
  let reply = /** @type {import("../types.js").Reply} */ ({ text: "", request: null });
  act(() => {
    reply = /** @type {typeof reply} */ (game.respond(line));
  });
  if (reply.request === "quit") {
    closeResult();
    box.open = false;
    byId("board").focus();
  } else if (reply.request) {
    runSearch(reply.request).then(endSearch, (error) => endSearch(`❌ ${explain(error)()}\n`));
  }
  print(reply.text);
}

input.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  const line = input.value;
  input.value = "";
  if (search && /^\s*q(uit)?\s*$/i.test(line)) {
    waiting = [];
    endSearch("");
  }
  if (search) waiting.push(line);
  else enter(line);
};

watch((now, before) => {
  // Afterwards, so that waiting lines don't change the game while this change is being told.
  if (search && !isSamePosition(now, before)) {
    search.close();
    queueMicrotask(() => endSearch("The board changed, so the search was stopped.\n"));
  }
});

box.append(transcript, element("div", { class: "prompt" }, prompt, input, stop));
print(game.opening());

export function toggleCommands() {
  if (!box.open) return;
  print("");
  input.focus();
}
