// The parts of Play that the first screen does without. Each is nothing if it couldn't be loaded.

import { loadWords } from "../../app/language.js";
import { loadStyles } from "../../ui/dom.js";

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
   */
  async function load(script, ...styles) {
    const sheets = styles.map((path) => loadStyles(new URL(path, import.meta.url)));
    return (
      await notices.later(Promise.all([script, loadWords("controls", "play", "dialogs", "coach", "backup"), ...sheets]))
    )?.[0];
  }

  return {
    dialogs: () => load(import("./dialogs/dialogs.js"), "dialogs/dialogs.css"),
    commands: () => load(import("./commands/commands.js"), "commands/commands.css"),
    solving: () => load(import("./solving/solving.js"), "solving/solving.css"),
    coach: () => load(import("./coach/coach.js"), "../../ui/coach/coach.css", "coach/coach.css"),
    win: () => load(import("./win/win.js"), "win/win.css", "stars/stars.css"),
    calendar: () => load(import("./calendar/calendar.js"), "calendar/calendar.css", "stars/stars.css"),
    records: () =>
      load(import("./records/records.js"), "records/records.css", "stars/stars.css", "../../ui/saved-list.css"),
    stored: once(() => load(import("./records/stored.js").then(({ openStored }) => openStored(session)))),
    pictures: once(() => load(import("./pictures/pictures.js").then(({ Pictures }) => new Pictures(session.app)))),
    speed: () => load(import("./speed/speed.js"), "speed/speed.css"),
    feel: () => load(import("./feel/feel.js")),
  };
}
