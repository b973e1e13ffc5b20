// From a photo to a board: its screens, and the pictures behind them.

import { loadWords } from "../../../app/language.js";
import { byId, loadStyles } from "../../../ui/dom.js";
import { Album } from "./album.js";
import { arrangingScreen } from "./arranging.js";
import { blankScreen, homeScreen } from "./blanks.js";
import { framingScreen } from "./framing.js";
import { looking } from "./looking.js";

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../session.js").Session} session
 * @param {() => void} redraw
 */
export async function createPhoto(app, session, redraw) {
  await Promise.all([loadStyles(new URL("photo.css", import.meta.url)), loadWords("photo")]);
  const album = new Album(session.photos, app.notices, redraw);
  const kit = { session, album, look: looking(session, album) };
  const screens = {
    frame: framingScreen(kit),
    blank: blankScreen(kit),
    home: homeScreen(kit),
    picture: arrangingScreen(kit, "picture"),
    standing: arrangingScreen(kit, "standing"),
  };
  for (const { root } of Object.values(screens)) byId("real").appendChild(root).hidden = true;
  return { screens, take: kit.look.atFile, dress: album.dress, lookAgain: album.lookAgain };
}
