// Starts the page, and switches between its views.

import { HAS_SERVICE_WORKER } from "./build.js";
import { language, loadTexts, say } from "./i18n.js";
import { languageButton, usePreferredLanguage } from "./language.js";
import { isRevisit, readLink, showLink } from "./link.js";
import { leavePlay, openBoardLink, startPlay } from "./play/play.js";
import { view } from "./play/session.js";
import { iconButton } from "./ui/controls.js";
import { byId, guardFocus, setText } from "./ui/dom.js";
import { later, loadStyles } from "./ui/later.js";

/** @type {typeof import("./learn/learn.js") | undefined} */
let learn;

async function route() {
  const link = readLink();
  const isLearn = link.get("view") === "learn";
  if (link.has("lang")) await later(usePreferredLanguage());
  // A lesson's board doesn't take the place of a game in progress.
  if (link.has("board") && (!isLearn || (view.isSolved && !isRevisit()))) openBoardLink(link, isLearn);
  if (isLearn)
    learn ??= await later(
      Promise.all([loadTexts(language, "learn-"), loadStyles("learn")]).then(() => import("./learn/learn.js")),
    );
  // The address may have changed while that loaded.
  if (String(link) !== String(readLink())) return;
  const showsLearn = isLearn && learn !== undefined;
  byId("play").hidden = showsLearn;
  byId("learn").hidden = !showsLearn;
  byId("to-play").ariaCurrent = showsLearn ? null : "page";
  byId("to-learn").ariaCurrent = showsLearn ? "page" : null;
  if (showsLearn) {
    leavePlay();
    learn?.open(link);
  } else {
    learn?.leave();
    if (link.has("view") && !link.has("board")) showLink({ lang: link.get("lang") });
  }
}

export async function start() {
  for (const node of document.querySelectorAll("[data-text]")) {
    setText(node, say(/** @type {import("./i18n.js").Key} */ (node.getAttribute("data-text"))));
  }
  const openSettings = async () => (await later(import("./play/settings-dialog.js")))?.openSettings();
  byId("tools").append(languageButton, iconButton("settings", say("settings"), openSettings));
  startPlay();
  guardFocus(() => byId(byId("play").hidden ? "learn" : "board"));
  addEventListener("hashchange", route);
  await route();
  byId("views").hidden = byId("tools").hidden = false;
  // After a moment, so that filling the offline cache doesn't slow the first screen. Where it is
  // refused, as on plain HTTP, the site just needs the network.
  if (HAS_SERVICE_WORKER) setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(() => {}), 1000);
}
