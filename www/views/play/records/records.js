// "Your games": the records, the games to take up again, and the backup, each in a tab.

import { say } from "../../../app/language.js";
import { parse } from "../../../app/store/store.js";
import { backupPanel } from "../../../ui/backup/controls.js";
import { openView } from "../../../ui/dialog.js";
import { element } from "../../../ui/dom.js";
import { drawnFor, kept } from "../../../ui/patch.js";
import { followTabs, undoLine } from "../../../ui/saved-list.js";
import { bestsTab, readBests } from "./bests.js";
import { saveCsv } from "./csv.js";
import { RECENT_PAGE, readRecent, recentTab } from "./recent.js";
import { replay } from "./replay.js";
import { tabs } from "./tabs.js";

/**
 * @import { Session } from "../session.js"
 * @import { Game, StoredRecords } from "./stored.js"
 * @import { Measure, Query } from "./tabs.js"
 *
 * @typedef {object} State
 * @property {Query} query
 * @property {import("./bests.js").Bests | null} bests What the query gave, in the Records tab.
 * @property {import("./recent.js").Recent | null} recent What it gave in the Recent tab.
 * @property {Measure} measure
 * @property {{ game: Game, opener: HTMLElement } | null} replaying
 */

class YourGames {
  #session;
  #stored;
  #dialog;
  #view;
  #backup;
  #deleted = undoLine(() => this.ask());
  /** The latest that was asked for, whose answer may still be on its way. @type {Query} */
  #query;

  /**
   * @param {Session} session
   * @param {StoredRecords} stored
   * @param {State} state
   */
  constructor(session, stored, state) {
    this.#session = session;
    this.#stored = stored;
    this.#query = state.query;
    this.#backup = backupPanel(session.app, {
      onimport: () => this.ask(),
      saveCsv: () => saveCsv(session.app.store, stored.library),
    });
    const { dialog, view } = openView(say("yourGames"), state, (state) => this.#render(state));
    this.#dialog = dialog;
    this.#view = view;
    dialog.classList.add("records");
    followTabs(dialog, () => this.#query.tab === "recent" && this.ask());
    view.update();
  }

  /** @param {Partial<Query>} [change] With none, the same is read again. */
  async ask(change) {
    this.#query = { ...this.#query, ...change };
    const query = this.#query;
    this.#dialog.ariaBusy = "true";
    const answer = await read(this.#session, this.#stored, query);
    if (query !== this.#query) return;
    this.#dialog.ariaBusy = "false";
    this.#view.update(answer);
  }

  /** @param {Measure} measure */
  plot(measure) {
    this.#view.update({ measure });
  }

  /** @param {Game} game */
  remove(game) {
    this.#deleted.offer(say("gameDeleted"), () => this.#stored.delete(game.id));
  }

  /** @param {string[]} categories */
  removeBests(categories) {
    this.#deleted.offer(say("bestsDeleted"), () => this.#stored.deleteBests(categories));
  }

  /** @param {Parameters<Session["act"]>[0]} begin Puts a game on the board. */
  play(begin) {
    this.#dialog.close();
    this.#session.act(begin);
    if (!this.#session.isShowing) this.#session.app.router.carry("play");
  }

  /** @param {Game} game */
  takeUp({ id, text }) {
    const { store } = this.#session.app;
    // One from the archive comes back to hand.
    if (store.read(`game/${id}`) === null) store.save(`game/${id}`, text);
    this.#session.catchUp();
    this.play((state) => state.reopen(id));
  }

  /** @param {Game} game */
  watch(game) {
    this.#view.update({ replaying: { game, opener: /** @type {HTMLElement} */ (document.activeElement) } });
    this.#dialog.scrollTop = 0;
    this.#dialog.querySelector(/** @type {"button"} */ (".player .toggle"))?.focus({ preventScroll: true });
  }

  /** @param {NonNullable<State["replaying"]>} replaying */
  #replay({ game, opener }) {
    return replay(game, this.#session.app.settings, {
      back: () => {
        this.#view.update({ replaying: null });
        opener.focus();
      },
      tryAgain: () => this.play((state) => state.tryAgain(parse(game.text))),
    });
  }

  /** @param {State} state */
  #render({ query, bests, recent, measure, replaying }) {
    const { isCutOff, hasUnread, records } = this.#stored;
    const backup = () => [
      element("p", { class: "games-kept quiet" }, say("kept", { n: records.count() })),
      kept(this.#backup),
    ];
    return [
      element(
        "div",
        { class: "stack", hidden: replaying !== null },
        ...tabs(query.tab, (tab) => this.ask({ tab }), [
          isCutOff && element("p", { class: "warning", role: "alert" }, say("cutOff")),
          ...(bests ? bestsTab(bests, measure, this) : recent ? recentTab(recent, this) : backup()),
          hasUnread && element("small", {}, say("someUnread")),
        ]),
        kept(this.#deleted.root),
      ),
      replaying && drawnFor(replaying, () => this.#replay(replaying)),
    ];
  }
}

/**
 * @param {Session} session
 * @param {StoredRecords} stored
 * @param {Query} query
 */
async function read(session, stored, query) {
  await stored.catchUp();
  return {
    query,
    bests: query.tab === "records" ? await readBests(stored, query.kind, query.skipped) : null,
    recent: query.tab === "recent" ? await readRecent(session, stored, query.mostRecent) : null,
  };
}

/** @type {(tab: Query["tab"]) => (session: Session, stored: StoredRecords) => Promise<void>} */
const openAt = (tab) => async (session, stored) => {
  const wasShowing = session.isShowing;
  const kind = session.view.day === null ? (await stored.catchUp()).groupOf(session.view.id) : "daily";
  const answer = await read(session, stored, { tab, kind, skipped: 0, mostRecent: RECENT_PAGE });
  // The player may have gone to another place meanwhile.
  if (session.isShowing || (!wasShowing && tab === "records"))
    new YourGames(session, stored, { ...answer, measure: "seconds", replaying: null });
};

export const openRecords = openAt("records");
export const openRecent = openAt("recent");
