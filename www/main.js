// Starts the page, and gives each place what it needs. Only this file knows them all.

import { PageHistory } from "./app/history.js";
import { firstSpoken, say, switchLanguage } from "./app/language.js";
import { readLink } from "./app/link.js";
import { Notices } from "./app/notices.js";
import { Router } from "./app/router.js";
import { Settings } from "./app/settings.js";
import { migrator } from "./app/store/earlier.js";
import { Store } from "./app/store/store.js";
import { loadGame } from "./engine/game.js";
import { solverClient } from "./engine/solvers.js";
import { byId, rewordPage, setText } from "./ui/dom.js";
import { guardDoubleClicks, guardFocus } from "./ui/guards.js";
import { startHeader } from "./ui/header.js";
import { createPlay } from "./views/play/play.js";

/** @param {string[]} wishes The browser's own come after them. */
const speak = (...wishes) => switchLanguage(firstSpoken(...wishes, ...navigator.languages)).then(rewordPage);

/** Empty, unless the address names a language that we speak. */
function linksLanguage() {
  const asked = readLink().get("lang");
  return asked?.toLowerCase().startsWith(firstSpoken(asked)) ? firstSpoken(asked) : "";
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
  addEventListener("hashchange", () => speak(linksLanguage()));
  const [{ showFrame }] = await Promise.all([
    import("./views/learn/explorer/frame/frame.js"),
    loadGame(),
    speak(linksLanguage()),
  ]);
  await showFrame(solverClient("temporary"));
}

export async function start() {
  const store = new Store();
  const notices = new Notices(
    (words) => setText(byId("news"), words),
    (words) => setText(byId("announcer"), words),
  );
  const [settings, migrate] = [new Settings(store), migrator(store, notices)];
  /** @type {(() => unknown) | undefined} */
  let route;
  const history = new PageHistory(() => route?.());

  /** A link's language lasts as a choice of one's own does. Coming back to the link chooses nothing. */
  function takeLinksLanguage() {
    if (linksLanguage() && !history.isRevisit) settings.choose("language", linksLanguage());
  }
  const chosenLanguage = () => [settings.get("language"), linksLanguage()];

  const speaking = speak(history.isRevisit ? "" : linksLanguage(), ...chosenLanguage());
  await Promise.all([loadGame(), speaking.then(migrate)]);
  store.onrefusal = () => notices.notKept();
  takeLinksLanguage();
  let chosen = settings.get("language");
  settings.watch(() => {
    if (chosen === settings.get("language")) return;
    chosen = settings.get("language");
    speak(...chosenLanguage()).catch(() => notices.warn(say("partFailed")));
  });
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
    history,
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
    history,
    client: solverClient("persistent"),
    boardInPlay: () => play.board(),
    solutionShown: (position) => play.solutionShown(position),
  };
  const play = createPlay(app);

  guardDoubleClicks();
  guardFocus(() => byId(router.showing === "play" ? "board" : router.showing));
  startHeader(app, () => play.openSettings());
  route = () => {
    takeLinksLanguage();
    return router.route();
  };
  await router.route();
  byId("tools").hidden = false;

  const { serviceWorker } = document.documentElement.dataset;
  if (serviceWorker) keepForOffline(serviceWorker, () => notices.isLoading || app.client.isLoading);
}
