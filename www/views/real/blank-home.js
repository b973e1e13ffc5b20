// Asks where the blank of a numbered puzzle belongs.

import { say } from "../../app/language.js";
import { rowAndColumn } from "../../ui/board.js";
import { button, checkbox } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { element, setAttribute, setVariables } from "../../ui/dom.js";
import { cellGrid } from "./cells.js";

/** @param {import("./session.js").Session} session */
export function blankHome(session) {
  const map = element("span", { class: "blank-map" }, element("i"));
  const root = element("button", { class: "blank-home", onclick: ask }, map, element("span", {}, say("whereBlank")));

  function ask() {
    let { isByHome } = session.view;
    const cells = cellGrid(choose);
    const byHome = checkbox(say("byHome"), isByHome, (isChecked) => {
      isByHome = isChecked;
      choose(session.view.blankHome);
    });
    const dialog = openDialog(
      say("whereBlank"),
      element("p", { class: "quiet" }, say("tapHome")),
      element("div", { class: "stage" }, cells.root),
      byHome,
      button(say("done"), () => dialog.close(), "primary"),
    );
    dialog.classList.add("blank-question");
    draw();

    /** @param {number} cell */
    function choose(cell) {
      session.replace((real) => real.sendBlankTo(cell, isByHome));
      draw();
    }

    function draw() {
      const { ending, cells: size } = session.view;
      cells.show(size, (cell) => ({
        name: ending[cell] || say("theBlank"),
        text: ending[cell] || "",
        kinds: [ending[cell] === 0 && "hole"],
        isCurrent: ending[cell] === 0,
      }));
    }
  }

  return {
    root,
    show() {
      const { blankHome, cells } = session.view;
      const place = rowAndColumn(blankHome, cells.width);
      setVariables(map, { ...place, columns: cells.width, rows: cells.height });
      setAttribute(root, "aria-description", say("place", place));
    },
  };
}
