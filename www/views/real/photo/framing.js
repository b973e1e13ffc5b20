// The screen on which a grid is fitted to the board in a picture.

import { say } from "../../../app/language.js";
import { button, iconButton } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { sizeFields } from "../../../ui/size-fields.js";
import { cornerEditor } from "./corners.js";
import { onward, screen } from "./screen.js";

/** @param {import("./screen.js").Kit} kit */
export function framingScreen({ session, album, look }) {
  const editor = cornerEditor((corner, [x, y], isNewMove) => {
    const change = (/** @type {import("../session.js").State} */ real) => real.moveCorner(corner, x, y);
    if (isNewMove) session.amend(change);
    else session.goOn(change);
  });
  const size = sizeFields(({ width, height }) => session.amend((real) => real.resizeGrid(width, height)));
  const sides = element("div", { class: "sides" }, ...size.fields);
  const turn = iconButton("turn", say("turn"), () => session.amend((real) => real.turnGrid()));
  const undo = button(say("undo"), () => session.undo(), "plain");
  const cancel = button(say("cancel"), () => session.cancelPicture());
  const next = button(say("next"), accept, "primary");
  const tools = element("div", { class: "photo-tools" }, sides, editor.zoom, turn, undo);
  const { root, start, ask } = screen(session, editor.root, tools, onward(cancel, next));
  root.classList.add("framing");

  function accept() {
    const { screen, lines } = session.view;
    if (screen.name === "frame" && lines) look.atFramed(screen.shot);
  }

  /** @param {boolean} isArriving */
  function show(isArriving) {
    const { screen: now, lines } = session.view;
    if (now.name !== "frame") return;
    const picture = album.whole(now.shot.picture);
    editor.show(picture, now.shot.grid.corners, lines ?? [], isArriving);
    size.show(now.shot.grid);
    sides.hidden = now.subject !== "puzzle";
    next.ariaDisabled = String(!lines);
    undo.ariaDisabled = String(!session.canUndo);
    const trouble = picture === null ? say("photoGone") : lines ? null : say("cornersCross");
    ask(say(now.subject === "finished" ? "fitFinished" : "fitGrid"), say("dragCorners"), trouble);
  }

  return { root, start, show };
}
