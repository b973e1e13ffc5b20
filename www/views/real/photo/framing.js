// The screen on which a grid is fitted to the board in a picture.

import { say } from "../../../app/language.js";
import { button, iconButton } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { kept } from "../../../ui/patch.js";
import { sizeMenus } from "../../../ui/size-fields.js";
import { idleIf, onward, screen, undoButton, verdict } from "../screen.js";

/**
 * @param {import("../session.js").State} state
 * @param {import("./looking.js").PhotoKit} kit
 * @param {import("../../../engine/types.js").Rust.Screen & { name: "frame" }} frame
 * @param {ReturnType<typeof import("./corners.js").cornerEditor>} editor
 */
export function framingScreen(state, kit, { shot, subject }, editor) {
  const [{ lines, gridDoubt }, { session, album, look }] = [state.view, kit];
  const picture = album.whole(shot.picture);
  const trouble = picture === null ? say("photoGone") : !lines && say("cornersCross");
  const size = sizeMenus(shot.grid, ({ width, height }) => session.change((real) => real.resizeGrid(width, height)));
  editor.show(picture, shot.grid.corners, lines ?? []);
  return screen(state, kit, {
    kind: "framing",
    title: say(subject === "finished" ? "fitFinished" : "fitGrid"),
    lead: [
      trouble
        ? verdict(state, trouble, "warning")
        : verdict(state, say(gridDoubt ? `grid${gridDoubt}` : "dragCorners")),
    ],
    stage: [kept(editor.root)],
    controls: [
      element(
        "div",
        { class: "photo-tools" },
        subject === "puzzle" && element("div", { class: "sides" }, ...size),
        kept(editor.zoom),
        // Numbers that were read have said which way is up.
        !state.view.doubts && iconButton("turn", say("turn"), () => session.change((real) => real.turnGrid())),
      ),
      onward(
        state,
        session,
        undoButton(state, session),
        button(say("cancel"), () => session.cancelPicture()),
        button(say("next"), () => lines && look.atFramed(shot), "primary", idleIf(!lines)),
      ),
    ],
  });
}
