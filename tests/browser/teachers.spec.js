// For teachers, from a problem set to its marks. class.spec.js has the forms that answers come in.

import { audit } from "./audit.js";
import { countOf, expect, NEAR, overflow, PHONE, reversed, stallSolver, stored, test } from "./fixtures.js";

const TEACHERS = "#view=learn&tab=teachers";
const OVERVIEW = "Your sets and classes";

const title = ({ page }) => page.locator(".classroom h2");
const step = ({ page }) => page.locator(".classroom [aria-current=step]");
const rowsOf = (csv) =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));

async function stop(app) {
  await app.click("Stop");
  await expect(app.page.locator(".classroom [role=status]")).toHaveText("Stopped.");
  await expect(app.button("Stop")).toBeHidden();
}

test("a teacher makes a set and marks a class, and Back goes one screen back", async ({ app, page }) => {
  await app.open(TEACHERS);
  await app.click("Make a problem set");
  await app.field("Boards").fill("1001");
  expect(await app.field("Boards").evaluate((input) => input.validity.rangeOverflow)).toBe(true);
  await app.field("Boards").fill("5");
  await app.click("Make the set");
  await expect(title(app)).toBeFocused();
  const key = rowsOf(await app.download("Save the answer key"));
  expect(key.map((row) => row[2])).toEqual(Array(5).fill("12"));
  await app.click("Bring in the answers");
  await app.field("Class list").fill(`=สมชาย\t${key[0][1]}\t${key[0][5]}\n<b>B</b>\t${NEAR}\tUUL`);
  await app.click("Mark them");
  await expect(page.getByRole("row", { name: "<b>B</b> ✗" })).toContainText("every direction reversed");
  expect(await app.download("Save as CSV")).toContain(`1,'=สมชาย,${key[0][1]},shortest,true,12,12`);

  for (const [name, words] of [
    ["Answers", "Bring in the answers"],
    ["Hand out", "5 boards at distance 12"],
    ["Make", "How hard, and how many?"],
  ]) {
    await page.goBack();
    await expect(title(app)).toHaveText(words);
    await expect(step(app)).toContainText(name);
  }
  await page.goBack();
  await expect(page.locator(".classroom h3")).toHaveText(["Your sets (1)", "Your classes (1)"]);
  for (let screen = 0; screen < 4; screen++) await page.goForward();
  await expect(title(app)).toHaveText("1 of 2 right");
});

test("Back and Forward show each class with its own marks, and mark no other", async ({ app, page }) => {
  await app.open(TEACHERS);
  await app.click("Mark answers");
  await app.field("Class list").fill(`Ann,${NEAR},DDR`);
  await app.click("Mark them", "Mark another class");
  await app.field("Class list").fill(`Bo,${NEAR},U\nCy,${NEAR},L`);
  const before = await stored(page, "class/");
  await page.goBack();
  await expect(title(app)).toHaveText("1 of 1 right");
  await page.goForward();
  await expect(app.field("Class list")).toHaveValue(/^Bo/);
  expect(await stored(page, "class/")).toEqual(before);
});

for (const [goal, named] of [
  ["spiral", "Spiral"],
  ["0,1,2/3,4,5", "0 1 2/3 4 5"],
])
  test(`marking takes the goal of the set just made, after a reload too: ${named}`, async ({ app }) => {
    await app.open(TEACHERS);
    await app.click("Mark answers");
    await app.field("Class list").fill(`Earlier,${NEAR},DDR`);
    await app.open(`${TEACHERS}&seed=1&count=2&distance=6&goal=${goal}`);
    const key = rowsOf(await app.download("Save the answer key"));
    await app.click("Bring in the answers");
    await app.reload();
    await expect(app.field("Class list")).toHaveValue("");
    await app.field("Class list").fill(key.map((row) => `S${row[0]},${row[1]},${row[5]}`).join("\n"));
    await app.click("Mark them");
    await expect(title(app)).toHaveText("2 of 2 right");
    await expect(app.page.locator(".classroom header")).toContainText(`Goal: ${named}.`);
    expect(await countOf(app.page, "class")).toBe(2);
  });

test("a slow reload straight after a step stays on that step", async ({ app, page }) => {
  await app.open(TEACHERS);
  await app.click("Make a problem set", "Make the set");
  await page.waitForURL(/seed=/);
  await page.route(app.url, (route) => setTimeout(() => route.continue(), 600));
  await app.click("Bring in the answers");
  await app.reload();
  await expect(app.field("Class list")).toBeVisible();
});

test("answers on paper need only their moves typed", async ({ app }) => {
  await app.open(`${TEACHERS}&seed=1&count=2&distance=6&goal=spiral`);
  const key = rowsOf(await app.download("Save the answer key"));
  await app.click("Bring in the answers", "List the set's boards");
  await expect(app.field("Class list")).toHaveValue(`name,board,moves\n1,${key[0][1]},\n2,${key[1][1]},`);
  await app.field("Class list").press("Control+End");
  await app.page.keyboard.type(key[1][5]);
  await app.click("Mark them");
  await expect(title(app)).toHaveText("1 of 2 right");
});

test("the sample class has every kind of answer, and leaves a teacher's work alone", async ({ app, page }) => {
  const tally = page.locator(".tally li");
  await app.open(TEACHERS);
  await app.click("Try a sample class");
  await expect(tally).toHaveText(["7 right", "2 right, but longer", "3 wrong"]);
  await expect(page.getByRole("row", { name: "Student 12 ✓" })).toContainText("in 8 moves");
  expect(await stored(page, "problems/")).toEqual({});
  expect(await stored(page, "class/")).toEqual({});

  await app.open(`${TEACHERS}&seed=5&count=3&distance=15&goal=spiral`);
  await app.click("Bring in the answers");
  await app.field("Class list").fill(`Mine,${NEAR},DDR`);
  const before = [await stored(page, "problems/"), await stored(page, "class/")];
  await app.click(OVERVIEW, "Try a sample class");
  await expect(title(app)).toHaveText("9 of 12 right");
  await app.reload();
  await expect(tally).toHaveText(["7 right", "2 right, but longer", "3 wrong"]);
  await expect(page.getByRole("row", { name: "Student 12 ✓" })).toContainText("in 15 moves");
  await app.click("Mark your own class");
  await expect(app.field("Class list")).toHaveValue(`Mine,${NEAR},DDR`);
  expect([await stored(page, "problems/"), await stored(page, "class/")]).toEqual(before);
});

test("a set that can't be made says why beside its form", async ({ app, page }) => {
  await app.open(`${TEACHERS}&seed=1&distance=40`);
  await expect(page.locator(".classroom .warning")).toContainText("31");
  await expect(app.button("Hand out")).toBeDisabled();
  await app.open(`${TEACHERS}&seed=1&count=5000`);
  await expect(app.field("Boards")).toHaveValue("5000");
  expect(await countOf(page, "problems")).toBe(0);
});

test("a deleted set comes back with Undo", async ({ app, page }) => {
  await app.open(`${TEACHERS}&seed=1&count=2`);
  await expect(title(app)).toHaveText("2 boards at distance 12");
  await app.click(OVERVIEW, "Delete");
  await expect(app.button("Hand out")).toBeDisabled();
  await expect.poll(() => countOf(page, "problems")).toBe(0);
  await page.locator(".classroom").getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "2 boards" }).click();
  await expect(page.locator(".handout li")).toHaveCount(2);
});

test("paper gets the sheet alone, its key only if asked, and every mark", async ({ app, page }) => {
  await app.open(`${TEACHERS}&seed=1&count=2`);
  const [board, key] = [page.locator(".handout li .mini").first(), page.locator(".handout code").first()];
  await page.emulateMedia({ media: "print" });
  await expect(board).toBeVisible();
  await expect(key).toBeHidden();
  await expect(page.locator("a, button").filter({ visible: true })).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await page.getByLabel("Show the answers").check();
  await page.emulateMedia({ media: "print" });
  await expect(key).toBeVisible();

  await page.emulateMedia({ media: "screen" });
  await app.click("Answers", "Try a sample class");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("row")).toHaveCount(13);
  expect(await page.locator(".classroom .scroller").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await page.emulateMedia({ media: "screen" });
  await app.visit("play");
  await page.emulateMedia({ media: "print" });
  await expect(app.board).toBeVisible();
});

test("a stopped marking says so, and keeps its marks", async ({ app, page }) => {
  await app.open(TEACHERS);
  await app.click("Mark answers");
  await app.field("Class list").fill(`A,${NEAR},DDR\n${`B,${reversed(7)},DR\n`.repeat(30)}`);
  await app.click("Mark them");
  await expect(page.locator(".classroom .activity")).toContainText(/[1-9] of 31 marked/);
  await stop(app);
  await expect(page.getByRole("row", { name: "A ✓" })).toContainText("the shortest possible");
  await expect(page.locator(".marks-report")).toContainText(/\d of 31 marked/);
});

test("a stopped problem set says so, and keeps its problems", async ({ app, page }) => {
  await stallSolver(page, 3);
  await app.open(TEACHERS);
  await app.click("Make a problem set");
  await app.field("Distance").fill("28");
  await app.field("Boards").fill("1000");
  await app.click("Make the set");
  await expect(page.locator(".classroom .activity")).toContainText(/[1-9]\d* of 1,000 made/);
  await stop(app);
  await expect(step(app)).toContainText("Hand out");
  expect(rowsOf(await app.download("Save the problems"))).toHaveLength(await page.locator(".handout li").count());
});

test("a goal board that is still to be typed is asked for, and is no mistake", async ({ app, page }) => {
  await app.open(TEACHERS);
  await app.click("Mark answers");
  await app.field("Class list").fill(`A,${NEAR},DDR`);
  for (const [screen, submit, result] of [
    ["Change the rules", "Mark them", "1 of 1 right"],
    ["Make", "Make the set", "30 boards at distance 12"],
  ]) {
    await app.click(screen);
    await app.field("Goal").selectOption("Another board…");
    await app.click(submit);
    await expect(app.field("Goal board")).toBeFocused();
    await expect(page.locator(".classroom .warning")).toHaveText("");
    await app.field("Goal").selectOption("Ordered");
    await app.click(submit);
    await expect(title(app)).toHaveText(result);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each step has one prominent button in sight, and fits 320 px", async ({ app, page }) => {
    await app.open(TEACHERS);
    for (const next of ["Make a problem set", "Make the set", "Bring in the answers", "Try a sample class", null]) {
      await expect(app.button(next ?? "Mark your own class")).toBeVisible();
      await expect(page.locator(".classroom .primary")).toBeInViewport({ ratio: 1 });
      await audit(page, "#learn");
      await page.setViewportSize({ width: 320, height: 640 });
      expect(await overflow(page)).toBe(0);
      await page.setViewportSize(PHONE.viewport);
      if (next) await app.click(next);
    }
  });
});
