// Each place's screen matches its state, whether it is showing or not.

import assert from "node:assert/strict";
import { expect } from "../fixtures.js";
import { internal, opened } from "./state.js";

async function checkPlay({ page, look: { screens, state, now } }) {
  const { step, showsWin, results, ...shown } = screens.play;
  const { position, moveCount, isSolved, isPaused, win, routePosition } = state.play;
  const [isUnsolvable, daily] = [Boolean(position.unsolvable), internal.dailyNumber(Math.floor(now / 86_400_000))];
  assert.deepEqual(shown, { board: position.board, moveCount, isSolved, isUnsolvable, isPaused, daily });
  // At the first win, its code may still be on its way.
  if (showsWin !== null) assert.equal(showsWin, Boolean(win), "Play's win");
  else if (win) await expect(page.locator("#win")).toHaveCount(1);
  if (step !== undefined) assert.equal(step, routePosition, "Play's step");
}

function checkReal({ screens, state }) {
  const { isFollowing, stage, screen, cells } = state.real;
  const isEntering = !isFollowing && screen.name === "entry";
  const steps = isFollowing ? { board: stage.board, made: stage.made, pushes: stage.pushes || 1 } : null;
  assert.deepEqual(screens.real.steps, steps, "Real's steps");
  assert.deepEqual(screens.real.cells, isEntering ? cells.tiles.map((tile) => String(tile || "")) : null);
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
  const view = opened("Lessons", own.lessons, (lessons) => {
    if (shared.lessons) lessons.takeIn(shared.lessons);
    return lessons.view();
  });
  assert.deepEqual(
    passed,
    view.lessons.map(([, isPassed]) => isPassed),
    "the lessons passed",
  );
  assert.equal(view.lessons[open][0], view.lesson, "the open lesson");
  // Another tab's board is drawn without being saved, and an example is never saved.
  if (own.lessons === shared.lessons && !isExample) assert.equal(board, view.board, "the lesson's board");
}

export async function checkScreens(tab, deed) {
  const { look } = tab;
  await checkPlay(tab);
  if (look.screens.real) checkReal(look);
  if (look.showing === "learn" && deed.milliseconds >= 400) checkLearn(look);
  if (look.showing === "lessons") checkLessons(look);
}
