// Counts what a run reached, as checks that never met a win or a midnight would prove nothing of them.

import { carriedTo } from "./places.js";
import { passesOf } from "./state.js";

const dayOf = ({ now }) => Math.floor(now / 86_400_000);
const hasWon = (before, { state: { play } }) => play.win && play.moveCount > before.state.play.moveCount;
const passed = ({ own }) => passesOf(own.progress).reduce((sum, count) => sum + count, 0);
const made = ({ screens }) => screens.real?.steps?.made;

const EVENTS = {
  wins: hasWon,
  dailyWins: (before, look) => hasWon(before, look) && look.state.play.day !== null,
  recordsOpened: (before, look) => look.dialog !== before.dialog && /^(Your games|เกมของคุณ)/.test(look.dialog),
  realSteps: (before, look) => made(look) > made(before),
  pictures: (_before, look, { name }) => name === "picture" && (look.state.real.screen.shot || look.state.real.doubts),
  pictureSteps: (before, look) => made(look) > made(before) && look.state.real.stage.photos,
  learnBoards: (before, look) => before.showing === "learn" && look.screens.learn?.board !== before.screens.learn.board,
  lessonBoards: (before, look, { name }) => name === "obey" && passed(look) > passed(before),
  carries: (before, look, deed) => look.showing !== before.showing && carriedTo(deed),
  midnights: (before, look, deed) => deed.milliseconds && dayOf(look) > dayOf(before),
  switches: (_before, _look, deed) => deed.wasBehind,
  reloads: (_before, _look, deed) => deed.isReload,
  crashes: (_before, _look, deed) => deed.isCrash,
  imports: (_before, _look, deed) => deed.isImport,
  deletions: (_before, _look, deed) => deed.isDeleting,
  refusedWrites: (_before, look) => Object.keys(look.unsaved).length > 0,
  copies: (before, look) => look.game?.parent && !look.game.isRetry && look.game.id !== before.game?.id,
};

/** A short run may well miss these. */
const RARE = ["pictureSteps", "copies"];

export class Tally {
  counts = Object.fromEntries(Object.keys(EVENTS).map((event) => [event, 0]));

  count(before, look, deed) {
    for (const [event, hasHappened] of Object.entries(EVENTS))
      if (hasHappened(before, look, deed)) this.counts[event]++;
  }

  missed(reloads) {
    const isDue = (event) => !RARE.includes(event) && (reloads || !["reloads", "crashes"].includes(event));
    return Object.keys(EVENTS).filter((event) => this.counts[event] === 0 && isDue(event));
  }
}
