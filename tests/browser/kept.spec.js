// What Learn keeps over a reload, and what it lets go.

import { countOf, expect, FOURTEEN, link, NEAR, stored, test } from "./fixtures.js";

const TEACHERS = "#view=learn&tab=teachers";
const LIST = `name,start,first,second\nSomchai,${NEAR},DDR,DDL\nMalee,${NEAR},DDL,DDR`;

const marking = ({ page }) => page.locator(".classroom");
const problems = ({ page }) => page.locator(".handout li");
const toAnswers = (app) => app.open(TEACHERS).then(() => app.click("Mark answers"));
const openSaved = ({ page }, name) => page.getByRole("button", { name }).click();
const OVERVIEW = "Your sets and classes";

/** A reload, and then a visit in a new tab that names only the tab, and opens any `saved` work from its list. */
async function expectKept(app, tab, check, saved) {
  await app.reload();
  await check(app);
  const next = await app.secondTab();
  await next.open("#view=learn");
  await next.page.locator(`.tabs [value=${tab}]`).click();
  if (saved) await openSaved(next, saved);
  await check(next);
  await next.page.close();
}

test("a problem set is kept, with its seed in the address and in its files", async ({ app, page }) => {
  await app.open(TEACHERS);
  await app.click("Make a problem set");
  await app.field("Boards").fill("3");
  const seed = await app.field("Seed").inputValue();
  await app.click("Make the set");
  await expect(page).toHaveURL(new RegExp(`distance=12&count=3&seed=${seed}`));
  const [address, rows] = [page.url(), await problems(app).allTextContents()];
  expect(rows).toHaveLength(3);
  for (const name of ["Save the problems", "Save the answer key"])
    expect(await app.download(name)).toMatch(new RegExp(`^.*,seed\n(.*,${seed}\n){3}$`));
  await expectKept(app, "teachers", (tab) => expect(problems(tab)).toHaveText(rows), "3 boards");

  await app.click("Make");
  await app.field("Boards").fill("2");
  await app.click("Make the set");
  await expect(problems(app)).toHaveCount(2);
  await app.click(OVERVIEW);
  await expect(page.getByText("Your sets (2)")).toBeVisible();
  await page.getByRole("button", { name: "3 boards at distance 12" }).click();
  await expect(problems(app)).toHaveText(rows);
  await page.evaluate(() => [localStorage, sessionStorage].map((area) => area.clear()));
  await page.goto("about:blank");
  await page.goto(address);
  await expect(problems(app)).toHaveText(rows);
});

test("a class is kept with its columns, rules and marks, and another doesn't replace it", async ({ app, page }) => {
  await toAnswers(app);
  await app.field("Class list").fill(LIST);
  await app.click("Choose columns");
  await app.field("Moves column").selectOption({ label: "second" });
  await app.click("Change the rules");
  await marking(app).getByLabel("A move costs").selectOption("tile");
  await app.click("Mark them");
  const check = async (tab) => {
    await expect(marking(tab).locator("tbody").last()).toHaveText(/Somchai.*✗.*Malee.*✓.*cheapest/i);
    await tab.click("Answers");
    await expect(tab.field("Class list")).toHaveValue(LIST);
    await tab.page.goBack();
    await expect(tab.button("Save as CSV")).toBeVisible();
  };
  await check(app);
  await expectKept(app, "teachers", check, "with 2 answers marked");

  await app.click("Answers");
  await app.field("Class list").fill(`Niran,${NEAR},DDR`);
  await app.reload();
  await expect(app.field("Class list")).toHaveValue(/^Niran/);
  await app.click(OVERVIEW);
  await expect(page.getByText("Your classes (2)")).toBeVisible();
  await openSaved(app, "with 2 answers marked Somchai");
  await check(app);
});

test("a long list and a workbook are kept too", async ({ app, page }) => {
  const long = {
    name: "long.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(`name,board,moves\n${`A,${NEAR},DDR\n`.repeat(6000)}`),
  };
  await app.open(TEACHERS);
  for (const [index, file] of [long, "tests/browser/class.xlsx"].entries()) {
    const summary = marking(app).getByRole("heading", { name: /of .* right/ });
    await app.click("Mark answers");
    await marking(app).locator("[type=file]").first().setInputFiles(file);
    const before = await summary.textContent();
    await app.click(OVERVIEW);
    await expect(page.getByText(`Your classes (${index + 1})`)).toBeVisible();
    await expect(marking(app).locator(".saved li").first()).toContainText("answers marked");
    await page.goBack();
    await app.reload();
    await expect(summary).toHaveText(before);
    await app.click(OVERVIEW);
  }
});

test("the focus stays on a class's own buttons while another tab adds one", async ({ app }) => {
  await toAnswers(app);
  await app.field("Class list").fill(LIST);
  await app.click(OVERVIEW);
  const other = await app.secondTab();
  const rows = marking(app).locator(".saved li");
  for (const [place, control] of [".opener", ".square"].entries()) {
    await expect(rows).toHaveCount(place + 1);
    await rows.last().locator(control).focus();
    await toAnswers(other);
    await other.field("Class list").fill(`Student ${place},${place ? FOURTEEN : NEAR},DDR`);
    await expect(rows).toHaveCount(place + 2);
    await expect(rows.last().locator(control)).toBeFocused();
  }
});

test("one tap clears every name and mark, in every tab, and Undo lasts only a moment", async ({ app, page }) => {
  await page.clock.install();
  await toAnswers(app);
  for (const list of [`Niran,${NEAR},DDR`, LIST]) await app.field("Class list").fill(list);
  const other = await app.secondTab();
  await toAnswers(other);
  await expect(other.field("Class list")).toHaveValue(LIST);
  await app.click(OVERVIEW, "Clear names and marks");
  await marking(app).getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText("Your classes (2)")).toBeVisible();
  await marking(app).locator(".opener").first().click();
  await expect(app.field("Class list")).toHaveValue(LIST);
  expect(await countOf(page, "class")).toBe(2);

  await app.click(OVERVIEW, "Clear names and marks");
  await expect(marking(app)).toContainText("are cleared");
  await page.clock.runFor(10_000);
  await expect(marking(app).getByRole("button", { name: "Undo" })).toBeHidden();
  await expect(marking(app)).not.toContainText("Your classes");
  await app.click("Mark answers");
  for (const tab of [app, other]) {
    await expect(tab.field("Class list")).toHaveValue("");
    const all = JSON.stringify([await stored(tab.page), await tab.page.evaluate(() => ({ ...sessionStorage }))]);
    expect(all + (await tab.page.content())).not.toMatch(/Somchai|Niran/);
  }
});

test("a student's answer is kept with its verdict", async ({ app }) => {
  await app.open("#view=learn&tab=check");
  await app.field("Board").fill(NEAR);
  await app.field("Your moves").fill("DDR");
  await app.reload();
  await app.click("Check");
  await expectKept(app, "check", async (tab) => {
    await expect(tab.page.locator("#verdict")).toContainText("shortest");
    await expect(tab.field("Your moves")).toHaveValue("DDR");
  });
});

test("a comparison and an experiment are kept, and only shown for what they were run on", async ({ app, page }) => {
  const cells = (tab) => tab.page.locator("#learn tbody td").filter({ visible: true });
  await app.open(link(FOURTEEN, "&view=learn&tab=methods&methods=astar.manhattan,bfs"));
  await expect(page.locator(".bars li")).toHaveCount(2);
  const compared = await cells(app).allTextContents();
  await expectKept(app, "methods", (tab) => expect(cells(tab)).toHaveText(compared));
  await app.field("Board").fill(NEAR);
  await expect(cells(app).first()).toHaveText("3");

  await app.open("#view=learn&tab=experiment&per-depth=1&seed=7");
  await app.click("Run");
  await expect(page.locator("#learn .activity").filter({ visible: true })).toHaveCount(0);
  const studied = await cells(app).allTextContents();
  expect(studied.length).toBeGreaterThan(200);
  await expectKept(app, "experiment", (tab) => expect(cells(tab)).toHaveText(studied));
  expect(await app.download("Save as CSV")).toMatch(/,seed\n.*,7\n/);
  await app.click("Settings", "Records and backup");
  const backup = await app.download("Export");
  await page.evaluate(() => [localStorage, sessionStorage].map((area) => area.clear()));
  await app.importText(backup);
  await expect(app.dialog).toContainText("Imported");
  await app.reload();
  await expect(cells(app)).toHaveText(studied);
  await app.field("Seed").fill("8");
  await expect(cells(app)).toHaveCount(0);
});

test("a friend's formula leaves one's own, even once it is changed", async ({ app }) => {
  await app.open("#view=learn&tab=heuristics");
  await app.click("Write your own");
  for (const text of ["1", "2 * misplaced"]) await app.field("Formula for h").fill(text);
  await app.open("#view=learn&heuristic=sum(dx)");
  await expect(app.field("Formula for h")).toHaveValue("sum(dx)");
  await app.reload();
  // It passes through a formula that is kept.
  await app.field("Formula for h").selectText();
  await app.page.keyboard.type("1+2");
  await app.field("Formula for h").press("Enter");
  await app.field("My formulas").selectOption("2 * misplaced");
  await expect(app.field("Formula for h")).toHaveValue("2 * misplaced");
  await expect(app.field("My formulas").locator("option")).toHaveText(["My formulas", "1+2", "1"]);
});

test("a board for the next class leaves the last class's marks", async ({ app, page }) => {
  await toAnswers(app);
  await app.field("Class list").fill("name,moves\nSomchai,DDR");
  await app.click("Change the rules");
  await app.field("One board for everyone").fill(NEAR);
  await app.click("Mark them");
  await expect(marking(app)).toContainText("1 of 1 right");
  await app.click("Change the rules");
  await app.field("One board for everyone").fill(FOURTEEN);
  await app.click("Answers");
  await app.field("Class list").fill("name,moves\nMalee,U");
  await app.click(OVERVIEW);
  await expect(page.getByText("Your classes (2)")).toBeVisible();
  await openSaved(app, "with 1 answer marked");
  await expect(marking(app)).toContainText("1 of 1 right");
});

test("two tabs keep each other's rows of a long list, and emptying it deletes it", async ({ app, page }) => {
  const list = `name,board,moves\n${`A,${NEAR},DDR\n`.repeat(2500)}`;
  await toAnswers(app);
  const edit = (tab, value) =>
    tab
      .field("Class list")
      .evaluate((area, value) => Object.assign(area, { value }).dispatchEvent(new Event("input")), value);
  await edit(app, list);
  await expect.poll(() => countOf(page, "class")).toBe(1);
  const other = await app.secondTab();
  await toAnswers(other);
  await expect(other.field("Class list")).toHaveValue(list);
  const ends = async () =>
    Object.values(await stored(page, "class/"))
      .map((text) => JSON.parse(text).text.slice(-5))
      .sort();
  await edit(app, `${list}Malee`);
  await expect.poll(ends).toEqual(["Malee"]);
  await edit(other, `${list}Niran`);
  await expect.poll(ends).toEqual(["Malee", "Niran"]);
  await edit(app, "");
  await expect.poll(ends).toEqual(["Niran"]);
});

test("a later backup of a class is taken, after an earlier one was restored and changed", async ({ app, page }) => {
  const inRecords = async (use) => {
    await app.click("Settings", "Records and backup");
    const result = await use();
    await app.click("Close");
    return result;
  };
  const add = async (row) => {
    await app.field("Class list").press("Control+End");
    await page.keyboard.insertText(`\n${row},${NEAR},DDR,DDR`);
  };
  const restore = async (file) => {
    await app.importText(file);
    await expect(app.dialog).toContainText("It also brought 1 class");
  };
  await toAnswers(app);
  await app.field("Class list").fill(LIST);
  const monday = await inRecords(() => app.download("Export"));
  await add("Niran");
  const tuesday = await inRecords(() => app.download("Export"));
  await app.click(OVERVIEW, "Clear names and marks");
  await inRecords(() => restore(monday));
  await expect(page.getByText("Your classes (1)")).toBeVisible();
  await page.getByRole("button", { name: "not marked" }).click();
  await expect(app.field("Class list")).toHaveValue(LIST);
  await add("Anong");
  await inRecords(() => restore(tuesday));
  expect(
    Object.values(await stored(page, "class/"))
      .map((text) => text.match(/Niran|Anong/)[0])
      .sort(),
  ).toEqual(["Anong", "Niran"]);
});
