// From a photo to a board: its screens, and the pictures behind them.

import { loadWords } from "../../../app/language.js";
import { loadStyles } from "../../../ui/dom.js";
import { Album } from "./album.js";
import { arrangingScreen } from "./arranging.js";
import { homeScreen, piecesScreen } from "./blanks.js";
import { cornerEditor } from "./corners.js";
import { framingScreen } from "./framing.js";
import { looking } from "./looking.js";
import { readingScreen } from "./reading.js";

/** @import { Kit } from "../kit.js" */

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../session.js").Session} session
 */
export async function createPhoto(app, session) {
  await Promise.all([loadStyles(new URL("photo.css", import.meta.url)), loadWords("photo")]);
  const album = new Album(session.photos, app.notices, () => session.update());
  const look = looking(session, album);
  const editor = cornerEditor((corner, [x, y], isNewMove) =>
    session[isNewMove ? "change" : "extendChange"]((real) => real.moveCorner(corner, x, y), {}, "drag"),
  );

  /** @type {(state: import("../session.js").State, kit: Kit) => HTMLElement | undefined} */
  function screen(state, placeKit) {
    const [{ screen, arrangement, beside, doubts }, kit] = [state.view, { ...placeKit, album, look }];
    if (screen.name === "frame") return framingScreen(state, kit, screen, editor);
    if (screen.name === "blank") return piecesScreen(state, kit, screen);
    if (beside && doubts) return readingScreen(state, kit, beside, doubts);
    if (arrangement) return (screen.name === "home" ? homeScreen : arrangingScreen)(state, kit, arrangement);
  }

  return { album, look, screen };
}
