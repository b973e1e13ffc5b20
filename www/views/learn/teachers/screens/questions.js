// The two things that marking may have to ask: which column is which, and what the answers are marked against.

import { attempt, explain } from "../../../../app/errors.js";
import { say } from "../../../../app/language.js";
import { checkbox, field, row, table } from "../../../../ui/controls.js";
import { element, typedIn } from "../../../../ui/dom.js";
import { twoBoardsQuestion } from "../../../../ui/two-boards.js";
import { costField, submitButton } from "../../forms.js";
import { columnTitle, hasAnswers, lacksBoards, ROLES } from "../class.js";
import { footer, formCard, heading, linkButton, requiredGoal } from "./parts.js";

/** @import { Draw } from "./parts.js" */

/** @type {Draw} */
export function columnsScreen(state, flow) {
  const { answers, preview } = state;
  if (!preview) return [];
  const { titles, rows, columns, board, doubt } = preview;

  const menus = ROLES.map((role) => {
    const required = role === "moves" || (role === "board" && !board);
    /** A column has one role. @param {Event} event */
    const onchange = (event) => {
      const column = typedIn(event) === "" ? null : Number(typedIn(event));
      const others = Object.entries(answers.columns).filter(([, other]) => column === null || other !== column);
      flow.editClass({ columns: { ...Object.fromEntries(others), [role]: column } });
    };
    const menu = element(
      "select",
      { value: columns[role] ?? "", required, onchange },
      element("option", { value: "", disabled: required }, say(required ? "chooseColumn" : "noColumn")),
      ...titles.map((_, value) => element("option", { value }, columnTitle(titles, value))),
    );
    return field(say(`${role}Column`), menu);
  });
  const headings = titles.map((_, column) => {
    const role = ROLES.find((role) => columns[role] === column);
    return element("span", {}, element("b", {}, role && say(`${role}Role`)), columnTitle(titles, column));
  });
  return [
    formCard(
      state,
      () => flow.go("marks"),
      heading(say("columnsTitle")),
      table(say("firstRows"), headings, rows),
      element("div", { class: "roles" }, ...menus),
      footer(
        { ...state, fault: state.fault ?? (doubt && explain(doubt)) },
        submitButton(say("markClass")),
        linkButton(say("toRules"), () => flow.go("rules")),
      ),
    ),
  ];
}

/** @type {Draw} */
export function rulesScreen(state, flow) {
  const { answers, preview } = state;
  const read = (/** @type {string} */ text) => attempt(() => flow.library.readProblem(text));
  /** A goal in a board's text goes into the goal's field, where it can then be changed. @param {string} board */
  const editBoard = (board) => flow.editClass({ board, goal: read(board).value?.goal ?? answers.goal });
  const needsBoard = answers.files !== null || lacksBoards(preview);
  const board = element("textarea", {
    rows: 2,
    value: answers.board,
    required: needsBoard,
    placeholder: needsBoard ? "1 0 3/4 2 6/7 5 8" : say("boardsInList"),
    oninput: (/** @type {Event} */ event) => editBoard(typedIn(event)),
  });
  return [
    formCard(
      state,
      () => flow.go("marks"),
      heading(say("rulesTitle")),
      field(say("boardForAll"), board),
      twoBoardsQuestion(read(answers.board).error, editBoard),
      row(
        ...requiredGoal(answers.goal, (goal) => flow.editClass({ goal })),
        costField(answers.cost, (cost) => flow.editClass({ cost })),
      ),
      checkbox(say("tileMoves"), answers.tileMoves, (tileMoves) => flow.editClass({ tileMoves })),
      footer(
        { ...state, fault: state.fault ?? (needsBoard && !answers.board.trim() ? say("giveBoard") : null) },
        submitButton(say(hasAnswers(answers) ? "markClass" : "bringAnswers")),
        preview && linkButton(say("toColumns"), () => flow.go("columns")),
      ),
    ),
  ];
}
