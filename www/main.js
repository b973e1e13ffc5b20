// Starts the page, and gives each place what it needs. Only this file knows them all.

import { language, useLanguage } from "./app/language.js";
import { readLink } from "./app/link.js";
import { Notices } from "./app/notices.js";
import { Router } from "./app/router.js";
import { Settings } from "./app/settings.js";
import { migrator } from "./app/store/earlier.js";
import { Store } from "./app/store/store.js";
import { say } from "./app/words.js";
import { loadGame } from "./engine/game.js";
import { solverClient } from "./engine/solvers.js";
import { byId, setAttribute, setLabel, setText, shownDialog } from "./ui/dom.js";
import { guardDoubleClicks, guardFocus } from "./ui/guards.js";
import { createPlay } from "./views/play/play.js";

/**
 * @param {Settings} settings
 * @param {() => unknown} openSettings
 */
function startHeader(settings, openSettings) {
  setText(byId("to-play"), say("play"));
  setText(byId("to-real"), say("real"));
  setAttribute(byId("to-real"), "aria-label", say("realPuzzle"));
  setText(byId("to-learn"), say("learn"));
  const other = () => (language() === "en" ? "th" : "en");
  setText(byId("language"), () => (other() === "th" ? "ไทย" : "English"));
  setAttribute(byId("language"), "lang", other);
  byId("language").onclick = () => settings.chooseLanguage(other());
  setLabel(byId("settings"), say("settings"));
  byId("settings").onclick = openSettings;
}

/**
 * Starts filling the offline cache once the page is fetching nothing of its own, which that would slow.
 * Where it is refused, as on plain HTTP, the site just needs the network.
 * @param {string} serviceWorker
 * @param {() => boolean} isLoading
 */
function keepForOffline(serviceWorker, isLoading) {
  const timer = setInterval(() => {
    if (isLoading()) return;
    clearInterval(timer);
    navigator.serviceWorker?.register(serviceWorker).catch(() => {});
  }, 1000);
}

/** The explorer alone, which reads and keeps none of the user's things. */
export async function startFrame() {
  const speak = () => useLanguage(readLink().get("lang"), ...navigator.languages);
  speak();
  addEventListener("hashchange", speak);
  const [{ showFrame }] = await Promise.all([import("./views/learn/frame/frame.js"), loadGame()]);
  await showFrame(solverClient("temporary"));
}

export async function start() {
  const [store, notices] = [new Store(), new Notices(byId("news"), byId("announcer"))];
  const [settings, migrate] = [new Settings(store), migrator(store, notices)];
  store.onrefusal = () => notices.notKept();
  useLanguage(readLink().get("lang"), settings.get("language"), ...navigator.languages);
  startHeader(settings, () => play.openSettings());
  await Promise.all([loadGame(), migrate()]);
  addEventListener("focus", migrate);
  let isProtected = false;

  /** @type {Router} */
  const router = new Router(
    {
      play: async () => play,
      real: async () => (await import("./views/real/real.js")).createReal(app),
      learn: async () => (await import("./views/learn/learn.js")).createLearn(app),
      lessons: async () => (await import("./views/lessons/lessons.js")).createLessons(app),
    },
    notices,
  );
  /** @type {import("./app/router.js").App} */
  const app = {
    store,
    migrate,
    protect() {
      if (!isProtected) import("./ui/backup/protect.js").then((part) => part.protect(app)).catch(console.error);
      isProtected = true;
    },
    settings,
    notices,
    router,
    client: solverClient("persistent"),
    boardInPlay: () => play.board(),
    solutionShown: (position) => play.solutionShown(position),
  };
  const play = createPlay(app);

  guardDoubleClicks();
  guardFocus(() => byId(router.showing === "play" ? "board" : router.showing));
  addEventListener("hashchange", () => {
    if (readLink().has("lang")) useLanguage(readLink().get("lang"), language());
    router.route();
  });
  // A place that couldn't load is in the address already, so its link changes nothing by itself.
  addEventListener("click", ({ target }) => {
    const [link, name] = [/** @type {Element} */ (target).closest("a"), readLink().get("view")];
    if (link?.hash === `#view=${name}` && router.showing !== name) router.route();
  });
  for (const leaving of ["popstate", "pagehide"]) addEventListener(leaving, () => shownDialog()?.close());
  await router.route();
  byId("tools").hidden = false;

  const { serviceWorker } = document.documentElement.dataset;
  if (serviceWorker) keepForOffline(serviceWorker, () => notices.isLoading || app.client.isLoading);
}
