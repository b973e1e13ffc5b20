// The parts of Play that the first screen does without. Each is nothing if it couldn't be loaded.

import { loadWords, say } from "../../app/language.js";
import { loadStyles } from "../../ui/dom.js";

/** @type {Parameters<typeof loadWords>} */
const FOR_RESULTS = ["controls", "play"];
/** @type {Parameters<typeof loadWords>} */
const FOR_DIALOGS = [...FOR_RESULTS, "dialogs", "backup"];

/**
 * Starts a part the first time that it is wanted, or again if that failed.
 * @template Part
 * @param {() => Promise<Part | undefined>} start
 */
export function once(start) {
  /** @type {Promise<Part | undefined> | undefined} */
  let starting;
  return () => {
    starting ??= start().then((part) => {
      if (!part) starting = undefined;
      return part;
    });
    return starting;
  };
}

/** @param {import("./session.js").Session} session */
export function createParts(session) {
  const { notices } = session.app;

  /**
   * @template Part
   * @param {Promise<Part>} script
   * @param {string[]} styles
   * @param {Parameters<typeof loadWords>} words
   * @param {import("../../app/language.js").Words} [what] Said while it is slow to come.
   */
  async function load(script, styles = [], words = [], what = undefined) {
    const sheets = styles.map((path) => loadStyles(new URL(path, import.meta.url)));
    return (await notices.later(Promise.all([script, loadWords(...words), ...sheets]), what))?.[0];
  }

  return {
    dialogs: () => load(import("./dialogs/dialogs.js"), ["dialogs/dialogs.css"], FOR_DIALOGS),
    share: () => load(import("./share/share.js"), [], ["play"]),
    commands: () =>
      load(import("./commands/commands.js"), ["commands/commands.css"], FOR_DIALOGS, say("loadingCommands")),
    solving: () => load(import("./solving/solving.js"), ["solving/solving.css"], FOR_RESULTS, say("loadingSolver")),
    coach: () =>
      load(
        import("./coach/coach.js"),
        ["../../ui/coach/coach.css", "coach/coach.css"],
        [...FOR_RESULTS, "coach", "dialogs"],
        say("loadingCoach"),
      ),
    win: () => load(import("./win/win.js"), ["win/win.css", "stars/stars.css"], FOR_RESULTS),
    calendar: () => load(import("./calendar/calendar.js"), ["calendar/calendar.css", "stars/stars.css"], FOR_DIALOGS),
    records: () =>
      load(
        import("./records/records.js"),
        ["records/records.css", "stars/stars.css", "../../ui/saved-list.css"],
        FOR_DIALOGS,
      ),
    stored: once(() => load(import("./records/stored.js").then(({ openStored }) => openStored(session)))),
    pictures: once(() =>
      load(
        import("./pictures/pictures.js").then(({ Pictures }) => new Pictures(session.app)),
        [],
        FOR_DIALOGS,
      ),
    ),
    speed: () => load(import("./speed/speed.js"), ["speed/speed.css"], FOR_DIALOGS),
    feel: () => load(import("./feel/feel.js")),
  };
}
