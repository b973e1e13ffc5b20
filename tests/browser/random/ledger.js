// Nothing is lost: what the next visit would have found before an action, it would find after it.

import assert from "node:assert/strict";
import { readRecords } from "./hands.js";
import { guidesOf, passesOf, roundInPlay, roundsOf, wonDaysOf } from "./state.js";

/** Fifty rounds are kept, of which eight may be finished ones that outlast an unfinished game. */
const FULL = 42;

const isUnfinished = (round) => round.isUnfinished;

export class Ledger {
  /** The shared storage, as it last was. */
  #shared = {};
  /** How the line of each record that is due begins. */
  #records = new Set();
  /** Moves that any tab has played on from, to the goal, are part of a finished game, which may go. */
  #finished = new Map();

  check({ tabs }) {
    const [was, is] = [this.#shared, tabs[0].look.shared];
    assert.deepEqual(
      Object.keys(is).filter((key) => key.startsWith("unreadable")),
      [],
    );
    this.#checkGames(was.game, is.game, tabs);
    this.#checkSteps(was.real, is.real, tabs[0]);
    const passes = passesOf(is.lessons);
    for (const [lesson, passed] of Object.entries(passesOf(was.lessons)))
      assert.ok(passes[lesson] >= passed, `progress in the lesson ${lesson} is lost`);
    for (const day of wonDaysOf(was.game)) assert.ok(wonDaysOf(is.game).includes(day), `the win of day ${day} is lost`);
    for (const key of Object.keys(was).filter((key) => key.startsWith("best:")))
      assert.ok(is[key] && JSON.parse(is[key]).moves <= JSON.parse(was[key]).moves, `${key} is lost`);
    this.#shared = is;
  }

  #checkGames(was, is, tabs) {
    const kept = roundsOf(is);
    for (const { record, isWon, isWritten, began } of kept) {
      if (isWon && began) this.#records.add(`${record}won|`);
      else if (isWritten) this.#records.add(record);
    }
    const inPlay = [tabs[0].before, ...tabs.map((tab) => tab.look)].flatMap(({ own }) => roundInPlay(own.game) ?? []);
    for (const round of kept) if (!round.isUnfinished) this.#finished.set(round.record + round.moves, round);
    const isFull = kept.filter(isUnfinished).length >= FULL;
    for (const round of [...roundsOf(was), roundInPlay(tabs[0].look.own.game) ?? {}].filter(isUnfinished)) {
      // A round begins with the player's first move. The solver's alone are nobody's work.
      if (!round.began) continue;
      const isOneGame = (other) => other.puzzle === round.puzzle && other.began === round.began;
      const isHeld = (other) => other.puzzle === round.puzzle && other.moves.startsWith(round.moves);
      // After Undo, a move takes the place of those undone, and then of other tabs' copies of them.
      const hasGoneOn = (round.isBorrowed || inPlay.some(isOneGame)) && kept.some(isOneGame);
      const isCrowdedOut = isFull && !inPlay.some(isOneGame);
      assert.ok(
        kept.some(isHeld) || [...this.#finished.values()].filter(isOneGame).some(isHeld) || hasGoneOn || isCrowdedOut,
        `this game is lost: ${JSON.stringify(round)}`,
      );
    }
  }

  #checkSteps(was, is, tab) {
    const [kept, [own]] = [guidesOf(is), guidesOf(tab.before.own.real)];
    const earlier = kept.find((guide) => guide.isEarlier);
    for (const guide of guidesOf(was).filter((guide) => guide.isUnderWay)) {
      const same = kept.filter(({ route }) => route === guide.route);
      const hasStepped = tab.before.showing === "real" && own?.route === guide.route && same.length > 0;
      // There is room for one earlier puzzle: the latest that this tab put aside, or heard of from the other.
      const isLeftForAThird = guide.route === own?.route && same.length === 0 && kept[0]?.isUnderWay;
      const isCrowdedOut = earlier && (guide.isEarlier || earlier.route === own?.route || isLeftForAThird);
      const isKept = same.some(({ position }) => position >= guide.position);
      assert.ok(isKept || hasStepped || isCrowdedOut, `this step is lost: ${JSON.stringify(guide)}`);
    }
  }

  async checkRecords({ page }) {
    const text = await page.evaluate(readRecords);
    assert.deepEqual(
      [...this.#records].filter((record) => !text.includes(`\n${record}`)),
      [],
      "records are lost",
    );
    for (const line of text.split("\n").filter((line) => line.includes("|"))) this.#records.add(line);
  }
}
