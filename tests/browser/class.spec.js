// Marking a class, and files as courses write them.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { audit } from "./audit.js";
import { expect, NEAR, test } from "./fixtures.js";

const PICTURE = [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0];
const toAnswers = (app) => app.open("#view=learn&tab=teachers").then(() => app.click("Mark answers"));
const openFile = (page, bytes) =>
  page.getByLabel("Open a file").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(bytes) });

test("a key beside the answers is never marked unasked, and marks go with any change", async ({ app, page }) => {
  await toAnswers(app);
  const [learn, save] = [page.locator("#learn"), app.button("Save as CSV")];
  const list = `ID,Name,Board,Key,Answer\n07,Ann,${NEAR},DDR,UUL`;
  await app.field("Class list").fill(list);
  await app.click("Mark them");
  await expect(learn).toContainText("could be in any of the columns 4 (Key), 5 (Answer)");
  await expect(app.field("Moves column")).toBeFocused();
  await app.click("Marks");
  await expect(save).toHaveCount(0);
  await audit(page, "#learn");
  await app.field("Moves column").selectOption("Answer");
  await app.click("Mark them");
  await expect(learn).toContainText("0 of 1 right");
  await expect(learn).toContainText("The moves came from “Answer”, and the boards from “Board”. Goal: Ordered.");
  expect(await app.download("Save as CSV")).toMatch(/,goal,moves,ID,Key\n2,Ann,.*,flipped,.*,ordered,UUL,'07,DDR\n$/);
  await audit(page, "#learn");

  for (const [screen, change, told] of [
    ["Answers", () => app.field("Class list").fill(`${list}\n08,Bo,${NEAR},DDR,DDR`), "1 of 2 right"],
    ["Choose columns", () => app.field("Moves column").selectOption("Key"), "2 of 2 right"],
    ["Change the rules", () => page.getByLabel("Directions are the tile's").check(), "0 of 2 right"],
    ["Change the rules", () => app.field("Goal").selectOption("Blank first"), "Goal: Blank first."],
  ]) {
    await app.click(screen);
    await change();
    await expect(save).toHaveCount(0);
    await app.click("Mark them");
    await expect(learn).toContainText(told);
    await expect(save).toBeVisible();
  }
});

test("a list in a Thai code page is marked, and a picture leaves it as it was", async ({ app, page }) => {
  await toAnswers(app);
  await openFile(page, [0xca, 0xc1, 0xaa, 0xd2, 0xc2, ...Buffer.from(`,${NEAR},DDR\r\n`)]);
  await expect(page.getByRole("row", { name: "สมชาย ✓" })).toBeVisible();
  await page.goBack();
  await openFile(page, PICTURE);
  await expect(page.locator("#learn")).toContainText("This file is a picture");
  await expect(app.field("Class list")).toHaveValue(`สมชาย,${NEAR},DDR\n`);
});

test("a long list is named and not shown, and every row is saved", async ({ app, page }) => {
  await toAnswers(app);
  await openFile(page, Array.from({ length: 20_000 }, (_, row) => `s${row},${NEAR},DDR\n`).join(""));
  await expect(page.locator("#learn")).toContainText("20,000 of 20,000 right");
  const rows = (await app.download("Save as CSV")).trim().split("\n").slice(1);
  expect(rows.map((row) => row.split(",")[1]).join()).toBe(
    Array.from({ length: 20_000 }, (_, row) => `s${row}`).join(),
  );
  await app.click("Answers");
  await expect(page.locator("#learn")).toContainText("class.csv is too long to show here");
  await expect(app.field("Class list")).toHaveCount(0);
  await app.click("Remove it");
  await expect(app.field("Class list")).toBeFocused();
});

test("a student's path, goal and claim of no solution are checked", async ({ app, page }) => {
  await app.open("#view=learn&tab=check");
  for (const [board, moves, told] of [
    ["283164705", "No solution", "Right: this board has no solution."],
    ["283164705", "UULDR", "the moves end on the spiral goal"],
    ["142305678", "UL", "The moves end on another goal: Blank first."],
    [NEAR, "RDD", "do solve it backwards"],
    ["Start\n283164705\nGoal\n203184765", "2 8 3\n1   4\n7 6 5\n\n2   3\n1 8 4\n7 6 5", "Solves it in 2 moves"],
  ]) {
    await app.field("Board").and(page.locator("textarea")).fill(board);
    await app.field("Your moves").fill(moves);
    await app.click("Check");
    await expect(page.locator("#learn")).toContainText(told);
  }
  await expect(page.locator("#learn")).toContainText("Goal: 2 0 3/1 8 4/7 6 5.");
});

test("wherever a board is typed, one labelled as the goal is the goal", async ({ app, page }) => {
  const text = '{"start": [2,8,3,1,6,4,7,0,5], "goal": [1,2,3,8,0,4,7,6,5]}';
  for (const [hash, enter] of [
    ["#view=learn", () => app.field("Board").fill(text)],
    ["#view=real", () => app.typeReal(text).then(() => page.locator(".to-goal").click())],
    ["#", () => app.more("Enter a board").then(() => page.locator("dialog textarea").fill(text))],
  ]) {
    await app.open(hash);
    await enter();
    await expect(app.field("Goal board")).toHaveValue("1 2 3/8 0 4/7 6 5");
  }
  await app.drop(page.locator("dialog"), PICTURE);
  await expect(page.locator("dialog")).toContainText("This file is a picture");
  await expect(page.locator("dialog textarea")).toHaveValue(text);
});

test("a solution says when another goal is far nearer", async ({ app, page }) => {
  await app.open("#board=1,4,2/3,0,5/6,7,8");
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("Another goal is far nearer: Blank first, in 2 moves.");
});

test("a workbook's reader loads only for one, and its sheets are offered", async ({ app, page }) => {
  const requests = [];
  page.on("request", (request) => request.url().includes("workbook/") && requests.push(request));
  await toAnswers(app);
  await openFile(page, `A,${NEAR},DDR`);
  await expect(page.locator("#learn")).toContainText("1 of 1 right");
  expect(requests).toHaveLength(0);

  await app.click("Mark another class");
  await page.getByLabel("Open a file").setInputFiles("tests/browser/class.xlsx");
  await expect(page.locator("#learn")).toContainText("Only the sheet “Monday” is marked. The workbook has 2 more");
  await expect(page.getByRole("row", { name: "สมชาย 2 of 2 1 0" })).toBeVisible();
  expect(await app.download("Save as CSV")).toMatch(/\n2,สมชาย,.*,shortest,.*2026-03-04 09:15:00\n3,Bo,.*,unsolved,/);
  expect(await app.download("Save the totals")).toBe(
    "\ufeffname,answers,right,shortest,unread\nสมชาย,2,2,1,0\nBo,1,0,0,0\n",
  );
  await audit(page, "#learn");
  await app.click("Answers");
  await app.field("Sheet").selectOption("Friday");
  await expect(app.button("Save as CSV")).toHaveCount(0);
  await app.click("Mark them");
  await expect(page.getByRole("row", { name: "Cy ✓" })).toBeVisible();
  await app.click("Answers");
  await openFile(page, "PK\x03\x04 and no more");
  await expect(page.locator("#learn")).toContainText("can't be read as a workbook");
});

test("a folder of files is marked once its board is given", async ({ app, page }, { outputDir }) => {
  for (const [path, content] of [
    ["Bo_2/out.txt", "path: down, down"],
    ["Ann_1/out.txt", "DDR"],
    ["Ann_1/main.py", "print('DDL')"],
    ["Cy.png", Buffer.from(PICTURE)],
  ]) {
    mkdirSync(dirname(join(outputDir, "lab", path)), { recursive: true });
    writeFileSync(join(outputDir, "lab", path), content);
  }
  await toAnswers(app);
  await page.getByLabel("Open a folder").setInputFiles(join(outputDir, "lab"));
  await expect(app.field("One board for everyone")).toBeFocused();
  await app.field("One board for everyone").fill(NEAR);
  await app.click("Mark them");
  await expect(page.getByRole("group", { name: "Each answer" }).locator("tbody tr")).toHaveText([
    /^Ann_1\/out.txt✓/,
    /^Bo_2\/out.txt✗/,
    /^Cy\?This file is a picture/,
  ]);
  await expect(page.locator("#learn")).toContainText("1 other file of these students can't hold an answer");
  await audit(page, "#learn");
});

test("a class can be marked by its pushes", async ({ app, page }) => {
  await toAnswers(app);
  await app.field("Class list").fill(`name,board,moves\nAnn,${NEAR},DDR\nBen,${NEAR},DDLRR`);
  await app.click("Mark them", "Change the rules");
  await page.getByLabel("A move costs").last().selectOption("pushes");
  await app.click("Mark them");
  await expect(page.locator("#learn")).toContainText(/Ann.*2 pushes, the fewest.*Ben.*3 pushes, but 2 are enough/);
});

test("one board serves a list, which comes back with its own separator and its notes", async ({ app, page }) => {
  await toAnswers(app);
  await app.field("Class list").fill("name;answer;mark\nAnn;DDR;9,5\nKey;DDR;\n\nSolutions\n1;DDR;");
  await app.click("Mark them");
  await expect(page.locator("#learn")).toContainText("The answers have no boards with them");
  await app.field("One board for everyone").fill(NEAR);
  await app.field("A move costs").selectOption("tile");
  await app.click("Mark them");
  for (const told of ["1 of 1 right", "is taken for the answer key", "Line 5 begins a second table", "a cost of 15"])
    await expect(page.locator("#learn")).toContainText(told);
  expect(await app.download("Save as CSV")).toMatch(/;moves;cost;bestCost;mark\n2;Ann;.*;DDR;15;15;9,5\n$/);
});

test("a board in a title row serves the list", async ({ app, page }) => {
  await toAnswers(app);
  await app.field("Class list").fill(`Board: ${NEAR}\nName,Answer\nAnn,DDR\nBo,DDL`);
  await app.click("Mark them");
  await expect(page.locator("#learn")).toContainText("1 of 2 right");
  await expect(page.locator("#learn")).toContainText(`Board: ${NEAR}.`);
});

test("wherever two boards are typed, both readings are offered", async ({ app, page }) => {
  const text = "2 8 3\n1 6 4\n7 0 5\n\n2 0 3\n1 8 4\n7 6 5";
  for (const [hash, enter] of [
    ["#view=learn", () => app.field("Board").fill(text)],
    ["#view=learn&tab=check", () => app.field("Board").and(page.locator("textarea")).fill(text)],
    ["#view=real", () => app.typeReal(text)],
    ["#", () => app.more("Enter a board").then(() => page.locator("dialog textarea").fill(text))],
  ]) {
    await app.open(hash);
    await enter();
    await expect(app.button("Use the first puzzle")).toBeVisible();
    await app.click("Start and goal");
    if (hash === "#view=real") await page.locator(".to-goal").click();
    await expect(app.field("Goal board")).toHaveValue("2 0 3/1 8 4/7 6 5");
    await expect(app.button("Start and goal")).toHaveCount(0);
  }
  await page.locator("dialog textarea").fill(text);
  await app.click("Use the second", "Play this board");
  await app.shows("2 0 3/1 8 4/7 6 5");
});

test("megabytes of values of h are judged", async ({ app, page }) => {
  await app.open("#view=learn&tab=heuristics");
  const values = Buffer.from("1 2 3\n4 5 6\n7 0 8\nh = 1\n\n".repeat(500_000));
  await page
    .getByLabel("Judge my program's values")
    .setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer: values });
  await expect(page.locator("#learn")).toContainText("mine.txt", { timeout: 80_000 });
});
