// Each place's screen matches its state, whether it is showing or not.

import assert from "node:assert/strict";
import { expect } from "../fixtures.js";
import { internal, opened, playView, realScreen } from "./state.js";

/** The latest games that any tab was seen with. */
const lately = [];

/** A tab goes on showing its own version of a game that another has played on or deleted. */
function viewOf(tab) {
  const { own, game, state, screens } = tab.look;
  const isShown = ({ position, moveCount }) =>
    position.board === screens.play.board && moveCount === screens.play.moveCount;
  if (lately.push(game) > 1000) lately.shift();
  // Its version may have been seen only in another tab, as a solution plays on behind, or only while it was refused.
  const isItsVersion = (other) => other?.id === own.play.current && isShown(playView(own.play, other));
  const differs = own.play && (!game || !isShown(state.play));
  if (differs && (own.play.isPlayback || !game)) tab.shown = [tab.shown, ...lately].find(isItsVersion) ?? tab.shown;
  const isBehind = differs && tab.shown?.id === own.play.current;
  if (!isBehind) tab.shown = game;
  return isBehind ? playView(own.play, tab.shown) : state.play;
}

async function checkPlay(tab) {
  const {
    page,
    look: { screens, now },
  } = tab;
  const { step, showsWin, results, ...shown } = screens.play;
  const { position, moveCount, isSolved, isPaused, win, routePosition } = viewOf(tab);
  const [isUnsolvable, daily] = [Boolean(position.unsolvable), internal.dailyNumber(Math.floor(now / 86_400_000))];
  assert.deepEqual(shown, { board: position.board, moveCount, isSolved, isUnsolvable, isPaused, daily });
  // At the first win, its code may still be on its way.
  if (win && !showsWin) await expect(page.locator("#win")).toHaveCount(1);
  else assert.equal(showsWin, Boolean(win), "Play's win");
  if (step !== undefined) assert.equal(step, routePosition, "Play's step");
}

function checkReal({ screens: { real }, puzzle, own }) {
  // An empty one that this tab has not touched is stored nowhere.
  if (own["open-puzzle"] && puzzle && !real.isAtStart)
    assert.deepEqual({ steps: real.steps, cells: real.cells }, realScreen(puzzle));
}

/** Its state is its address, which follows after a rest. */
function checkLearn({ screens, hash }) {
  const [{ board, goal, tab, hasSubject }, address] = [screens.learn, new URLSearchParams(hash.slice(1))];
  assert.equal(tab, address.get("tab") ?? "explorer", "Learn's tab");
  if (!hasSubject) return;
  assert.equal(board, address.get("board")?.replaceAll(",", " "), "Learn's board");
  if (/^[a-z-]+$/.test(address.get("goal") ?? "ordered")) assert.equal(goal, address.get("goal") ?? "ordered");
}

function checkLessons({ screens, own, shared }) {
  const { board, isExample, open, passed } = screens.lessons;
  const view = opened("Lessons", own.progress, (lessons) => {
    if (shared.progress) lessons.merge(JSON.stringify(shared.progress));
    return lessons.view();
  });
  const arePassed = view.lessons.map(([, isPassed]) => isPassed);
  if (!open) return assert.deepEqual(passed, arePassed, "the lessons passed");
  assert.equal(open, view.lesson, "the open lesson");
  // Another tab's board is drawn without being saved, and an example is never saved.
  if (JSON.stringify(own.progress) === JSON.stringify(shared.progress) && !isExample)
    assert.equal(board, view.board, "the lesson's board");
}

export async function checkScreens(tab, deed) {
  const { look } = tab;
  await checkPlay(tab);
  if (look.screens.real) checkReal(look);
  if (look.showing === "learn" && deed.milliseconds >= 400) checkLearn(look);
  if (look.showing === "lessons") checkLessons(look);
}
