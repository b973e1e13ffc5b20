// The first screen: the ways in, and the teacher's sets and classes.

import { say } from "../../../../app/language.js";
import { button } from "../../../../ui/controls.js";
import { element } from "../../../../ui/dom.js";
import { miniBoard } from "../../../../ui/mini-board.js";
import { kept } from "../../../../ui/patch.js";
import { savedRow, twoLines } from "../../../../ui/saved-list.js";
import { gradeToken } from "./marks.js";
import { card, footer, heading, linkButton, privacyLine } from "./parts.js";

/** Three students' boards, as their answers left them. */
const PICTURED = /** @type {const} */ ([
  ["1 2 3/4 5 6/7 8 0", "right"],
  ["1 2 3/4 0 6/7 5 8", "wrong"],
  ["1 2 3/4 5 6/7 8 0", "right"],
]);

const picture = () =>
  element(
    "div",
    { class: "marked-boards", "aria-hidden": "true" },
    ...PICTURED.map(([board, grade]) => element("span", {}, miniBoard(board), gradeToken(grade))),
  );

/** @type {import("./parts.js").Draw} */
export function startScreen(state, flow) {
  const lists = /** @type {const} */ (["problems", "class"]).map((kind) => {
    const rows = state.saved[kind].map(({ name, title, details }) =>
      savedRow({
        key: name,
        content: [twoLines(title, details)],
        open: () => flow.openSaved(name),
        remove: () => flow.list.delete(name),
      }),
    );
    const title = element("h3", {}, say(`${kind}Kept`, { n: rows.length }));
    const list = element("ul", { class: "saved" }, ...rows);
    return rows.length > 0 && element("section", { class: "stack", "data-key": kind }, title, list);
  });
  return [
    card(
      state,
      picture(),
      heading(say("teachersTitle"), say("teachersLead")),
      footer(
        state,
        button(say("newSet"), () => flow.go("set"), "primary"),
        button(say("markAnswers"), () => flow.collect()),
        linkButton(say("trySample"), () => flow.go("sample")),
      ),
    ),
    lists.some(Boolean) && element("div", { class: "kept-work" }, ...lists),
    state.saved.class.length > 0 && privacyLine(flow),
    kept(flow.list.deleted.root),
  ];
}
