// The lab sheet's ten examples, in the command box and on the page.

import { expect, FOURTEEN, GOAL, HARDEST, holdClock, link, NEAR, reversed, test } from "./fixtures.js";

const says = (page, text) => expect.poll(() => page.locator(".transcript").textContent()).toContain(text);

test("1: a first visit opens on the goal", async ({ app, page }) => {
  await app.open();
  expect(await app.seen()).toBe(GOAL);
  await expect(page.locator("#status")).toHaveText("SOLVED ✓");
  await expect(app.button("Shuffle")).toHaveClass(/primary/);
  await app.more("Commands");
  await says(page, "8-Puzzle Game with A* Search");
  await says(page, "│ 7 │ 8 │   │\n└───┴───┴───┘\n\nStatus: SOLVED ✓\nMoves: 0");
});

test("2 and 3: a move, and the history", async ({ app, page }) => {
  await app.open();
  await app.command("u");
  await says(page, "Status: Not solved\nMoves: 1\nLast move: UP");
  for (const line of ["L", "U", "l"]) await app.command(line);
  await says(page, "Moves: 4\nMove history: UP → LEFT → UP → LEFT");
  await app.shows("0 1 3/4 2 5/7 8 6");
  await expect(page.locator("#history")).toHaveText("UP → LEFT → UP → LEFT");
  await expect(page.locator("#last-move")).toHaveText("Last move: LEFT");
});

test("4: SHUFFLE", async ({ app, page }) => {
  await app.open();
  await app.command("Shuffle");
  await says(page, "Shuffling puzzle...");
  await says(page, "Status: Not solved (Solvable: Yes)\nMoves: 0");
  await expect(page.locator("#status")).toHaveText("Not solved (Solvable: Yes)");
});

test("5 and 6: SOLVE, its steps, and PLAY", async ({ app, page }) => {
  await app.open(link(NEAR));
  // The answer is typed ahead, while the search is still loading.
  for (const line of ["solve", "y"]) await app.command(line);
  await says(page, "Solution Path (3 moves):\nDOWN → DOWN → RIGHT\n\nStatistics:\n├─ Nodes Expanded  : 3");
  await says(page, "Step 0 (Initial):        Step 1 (DOWN):");
  await says(page, "🎉 Puzzle Solved!");
  await expect(page.locator(".prompt label")).toHaveText("Press Enter to continue...");
  await app.shows(NEAR);
  for (const line of ["", "PLAY"]) await app.command(line);
  await app.shows(GOAL);
});

test("7: COMPARE", async ({ app, page }) => {
  await app.open(link(FOURTEEN));
  await app.command("compare");
  await says(page, "│ Misplaced Tiles     │ 206 ");
  await says(page, "Both found solution of length: 14 moves");
  await app.click("Compare");
  await expect(page.locator("#comparison")).toContainText("43 nodes against 206");
  await app.command(`SET ${NEAR}`);
  await expect(page.locator("#comparison")).toHaveCount(0);
  await app.click("Compare");
  await expect(page.locator("#comparison")).toContainText("Both expanded 3 nodes");
});

test("8: an unsolvable board", async ({ app, page }) => {
  await app.open();
  for (const line of ["set 283 164 705", "n", "solve"]) await app.command(line);
  await says(page, "NOT solvable!\n\nCurrent inversions: 11 (odd number)");
  await expect(page.locator("#warning")).toContainText(/inversions: 11.*Shuffle.*Spiral/);
  await app.command("Y");
  await expect(page.locator("#warning")).toBeHidden();
  await app.command("set 283164705");
  await app.click("Aim for Spiral", "Solve");
  await app.shows("1 2 3/8 0 4/7 6 5");
  await expect(app.moves).toHaveText("5");
});

test("9: an invalid command, with markup kept as text", async ({ app, page }) => {
  await app.open();
  await app.command("<b>X</b>");
  await says(page, "❌ Invalid command: '<b>X</b>'\n\nAvailable commands:");
});

test("10: a move into the edge", async ({ app, page }) => {
  await app.open(link(NEAR));
  await app.keys("Up");
  await expect(app.notice).toHaveText("Cannot move UP - blank is at the top edge");
  await app.command("W");
  await says(page, "⚠️  Cannot move UP - blank is at the top edge\n\nCurrent State:");
  await expect(app.moves).toHaveText("0");
});

for (const word of ["quit", "exit"]) {
  test(`${word} stops the search and closes the box`, async ({ app, page }) => {
    await app.open(link(reversed(7)));
    await app.click("Solve");
    for (const line of ["compare", word]) await app.command(line);
    await expect(page.locator("#command")).toBeHidden();
    await expect(page.locator("#solution")).toHaveCount(0);
    await expect(app.board).toBeFocused();
  });
}

test("pasted lines run in turn, and a pasted board keeps its rows", async ({ app, page }) => {
  await app.open();
  await app.command("set 1 0 3\n4 2 6\n7 5 8\ns\nsolve\nn\nplay\n");
  await says(page, "Solution Path (2 moves)");
  await app.shows(GOAL);
  await expect(page.locator(".transcript")).not.toContainText("❌");
});

test("a question goes when the board changes under it", async ({ app, page }) => {
  await app.open();
  await app.command("set 283164705");
  await expect(page.locator(".prompt label")).toContainText("(Y/N)");
  await app.click("Reset");
  await expect(page.locator(".prompt label")).toHaveText("Enter command:");
  await app.command("y");
  await says(page, "Invalid command: 'y'");
  await app.shows(GOAL);
});

test("a long line wraps, and a drawn board doesn't", async ({ app, page }) => {
  await app.open(link(HARDEST));
  await app.command("solve");
  await says(page, "Solution Path (31 moves)");
  expect(await page.locator(".transcript").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expect(page.locator(".transcript samp").last()).toHaveCSS("white-space", "pre");
});

test("a stopped COMPARE says so", async ({ app, page }) => {
  await app.open(link(reversed(5)));
  await expect(page.locator("#par")).toHaveText(/\d/);
  // A search that is stopped while its worker is still loading has no table to show.
  await app.command("solve");
  await says(page, "Nodes Expanded");
  await page.locator("#command").fill("compare");
  // Within the page, as the search may run out of memory before a click from outside lands.
  await page.locator("#command").evaluate((command) => {
    command.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    command.nextElementSibling.click();
  });
  await says(page, "│ Misplaced Tiles     │ stopped");
  await expect(page.locator(".transcript")).not.toContainText("too hard");
});

test("the command box takes the game as it stands, solution and all", async ({ app, page }) => {
  await holdClock(page);
  await app.open(link(FOURTEEN));
  await app.click("Solve", "Pause", "First step", "Step forward");
  await app.command("help");
  await app.click("Step forward");
  await expect(app.moves).toHaveText("2");
  await app.command("compare");
  await says(page, "│ Misplaced Tiles     │ 206 ");
  await app.shows(FOURTEEN);
});
