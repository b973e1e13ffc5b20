// Asks for a class's answers. Files, and a list so long that laying it out would freeze the page, are only named.

import { join, say } from "../../../../app/language.js";
import { goalInFull } from "../../../../app/words.js";
import { button, field, row, select } from "../../../../ui/controls.js";
import { element, typedIn } from "../../../../ui/dom.js";
import { filesButton } from "../../../../ui/files.js";
import { chosenFiles } from "../../dropped.js";
import { submitButton } from "../../forms.js";
import { hasAnswers } from "../class.js";
import { footer, formCard, heading, linkButton } from "./parts.js";

/**
 * @import { Class } from "../class.js"
 * @import { Flow } from "../flow.js"
 */

const MOST_SHOWN = 100_000;

/** @type {(text: string, flow: Flow) => HTMLElement} */
function listField(text, flow) {
  const areaOf = (/** @type {Event} */ event) => /** @type {HTMLTextAreaElement} */ (event.target);

  /** Typing over all of a list begins another class. @param {Event} event */
  function leaveIfAllSelected(event) {
    const { selectionStart, selectionEnd, value } = areaOf(event);
    if (selectionEnd - selectionStart === value.length) flow.leaveClass();
  }

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MOST_SHOWN) return;
    const { selectionStart, selectionEnd, value } = areaOf(event);
    event.preventDefault();
    leaveIfAllSelected(event);
    flow.editClass({ text: value.slice(0, selectionStart) + pasted + value.slice(selectionEnd) });
  }

  const area = element("textarea", {
    rows: 4,
    wrap: "off",
    required: true,
    value: text,
    placeholder: "name,board,moves\nA,1 0 3/4 2 6/7 5 8,DDR",
    oninput: (/** @type {Event} */ event) => flow.editClass({ text: typedIn(event) }),
    onbeforeinput: leaveIfAllSelected,
    onpaste,
  });
  return field(say("classList"), area);
}

/** @type {(answers: Class, flow: Flow) => HTMLElement} */
function namedOnly({ files, sheets, sheet }, flow) {
  function remove() {
    flow.leaveClass();
    flow.editClass({ text: "" });
    flow.root.querySelector("textarea")?.focus();
  }
  const name = sheets[sheet]?.name ?? say("pastedList");
  const words = files ? say("filesOpened", { n: files.length }) : say("longList", { name });
  return element("div", { class: "setting-line" }, element("p", {}, words), button(say("removeList"), remove));
}

/** @type {(answers: Class, flow: Flow) => HTMLElement} */
function sheetMenu({ sheets, sheet }, flow) {
  const menu = select(
    sheets.map(({ name }, place) => [String(place), name]),
    String(sheet),
    (place) => {
      flow.leaveClass();
      flow.editClass({ sheets, sheet: +place, text: sheets[+place].text });
    },
  );
  return field(say("sheetToMark"), menu);
}

/** The goal, and whatever else isn't as usual. @param {Class} answers */
const rulesInWords = ({ goal, board, cost, tileMoves }) =>
  join(
    [
      say("goalIs", { goal: goalInFull(goal) }),
      board.trim() && join([say("board"), board.slice(0, 40)], ": "),
      cost === "moves" ? "" : join([say("moveCost"), say(`${cost}Cost`)], ": "),
      tileMoves ? say("tileMoves") : "",
    ],
    " · ",
  );

/** @type {import("./parts.js").Draw} */
export function answersScreen(state, flow) {
  const { answers, preview } = state;
  /** @param {File[]} files */
  const open = (files) => flow.openFiles(chosenFiles(files));
  return [
    formCard(
      state,
      () => flow.go("marks"),
      heading(say("bringAnswers")),
      element(
        "div",
        { class: "inbox" },
        row(
          filesButton(say("openFile"), { multiple: true }, open),
          filesButton(say("openFolder"), { webkitdirectory: true }, open),
        ),
        element("p", { class: "quiet" }, say("filesHint")),
      ),
      answers.sheets.length > 1 && sheetMenu(answers, flow),
      answers.files || answers.text.length > MOST_SHOWN ? namedOnly(answers, flow) : listField(answers.text, flow),
      element(
        "div",
        { class: "setting-line rules-line" },
        element("p", {}, rulesInWords(answers)),
        linkButton(say("toRules"), () => flow.go("rules")),
      ),
      footer(
        state,
        submitButton(say("markClass")),
        preview && linkButton(say("toColumns"), () => flow.go("columns")),
        !hasAnswers(answers) && state.isMade && linkButton(say("listBoards"), () => flow.listBoards()),
        !hasAnswers(answers) && linkButton(say("trySample"), () => flow.go("sample")),
      ),
    ),
  ];
}
