import { execFileSync } from "node:child_process";
import { expect, FOURTEEN, HARDEST, link, NEAR, test } from "./fixtures.js";

const learn = (board, rest = "") => link(board, `&view=learn${rest}`);

test("Learn and the solver load only when they are needed", async ({ app, page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await app.open();
  expect(loaded.filter((url) => /learn|worker|pkg\/eight/.test(url))).toEqual([]);
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.locator("#sentence")).toContainText("holds only the start");
});

test("a step is told in words, code and lists, and a link reopens it", async ({ app, page }) => {
  await app.open(learn(NEAR));
  await app.click("Step forward", "Step forward");
  const sentence =
    "Take the open node with the lowest f = g + h = 1 + 2 = 3: UP was already seen, DOWN is new, LEFT is new, RIGHT is new.";
  await expect(page.locator("#sentence")).toHaveText(sentence);
  await expect(page.locator(".code [aria-current]")).toHaveText([/lowest f/, /is new/, /skip it/]);
  await expect(page.locator("#counts")).toHaveText("Open5Closed2Nodes Generated7");
  await expect(page.locator("#open-list small")).toHaveText([
    "f 3 g 2 h 1",
    "f 5 g 2 h 3",
    "f 5 g 2 h 3",
    "f 5 g 1 h 4",
    "f 5 g 1 h 4",
  ]);
  await page.locator("#open-list button").last().click();
  await expect(page.locator("#h-sum")).toHaveText("f = g + h = 1 + 4 = 5");
  await expect(page.locator("#truth")).toContainText("true distance is 4");
  await expect(page).toHaveURL(/step=2/);
  await app.reload();
  await expect(page.locator("#sentence")).toHaveText(sentence);
});

test("IDA* shows its bound and its path", async ({ app, page }) => {
  await app.open(learn(FOURTEEN, "&algorithm=idastar&step=9999"));
  await expect(page.locator("#counts")).toContainText("Bound14Round3");
  await expect(page.locator("#sentence")).toContainText("it is the goal");
  await expect(page.locator(".frontier h3")).toHaveText("Current path");
});

test("the tree pans, zooms and selects, and saves with the trace", async ({ app, page }) => {
  await app.open(learn(NEAR, "&step=4"));
  await expect(page.locator("#h-sum")).toHaveText("f = g + h = 3 + 0 = 3");
  const tree = page.locator("#tree");
  const picture = () => tree.evaluate((canvas) => canvas.toDataURL());
  await app.click("Show the whole tree");
  await tree.click({ position: { x: (await tree.boundingBox()).width / 2, y: 50 } });
  await expect(page.locator("#h-sum")).toHaveText("f = g + h = 0 + 3 = 3");
  for (const key of ["ArrowLeft", "+"]) {
    const before = await picture();
    await tree.press(key);
    await expect.poll(picture).not.toBe(before);
  }
  expect(await app.download("Save trace as CSV")).toContain(
    `step,board,g,h,f,bound,up,down,left,right\n1,${NEAR},0,3,3,,,new,new,new\n`,
  );
  expect((await app.download("Save tree as SVG")).match(/<rect x/g)).toHaveLength(9);
});

test("the largest search is recorded whole", async ({ app, page }) => {
  await app.open(learn(HARDEST, "&heuristic=misplaced"));
  await app.click("Last step");
  await expect(page.locator("#counts")).toContainText("Closed121,529");
  expect((await app.download("Save trace as CSV")).trim().split("\n")).toHaveLength(121_531);
});

test("an unsolvable board is explained and never searched", async ({ app, page }) => {
  await app.open(learn("2 8 3/1 6 4/7 0 5"));
  await expect(page.locator(".subject")).toContainText("inversions: 11");
  await expect(page.locator(".explorer")).toBeHidden();
  await app.click("Aim for Spiral", "Last step");
  await expect(page.locator("#sentence")).toContainText("the solution has 5 moves");
});

test("methods are compared in a table and a chart", async ({ app, page }) => {
  await app.open(learn("7 2 4/5 0 6/8 3 1", "&tab=methods"));
  await app.click("Run");
  await expect(page.locator(".bars li")).toHaveCount(6);
  await expect(page.getByRole("row", { name: "A* · Manhattan" }).first().getByRole("cell")).toHaveText([
    "20",
    "Yes",
    "99",
    /\d/,
    /\d/,
    /^1\.\d+$/,
    /ms/,
  ]);
  await expect(page.getByRole("row", { name: "Greedy" }).getByRole("cell").nth(1)).toHaveText("No");
});

test("the experiment gives the terminal's numbers, and can be stopped", async ({ app, page }) => {
  await app.open("#view=learn&tab=experiment");
  await app.click("Run");
  await expect(page.locator("tbody tr").nth(5)).toBeVisible();
  await app.click("Stop");
  expect(await page.locator("tbody tr").count()).toBeLessThan(31);
  await app.field("Boards at each distance").fill("2");
  await app.click("Run");
  await expect(page.locator("tbody tr")).toHaveCount(31);
  const terminal = execFileSync("target/debug/puzzle8", ["study", "--per-depth", "2", "--csv"], { encoding: "utf8" });
  expect(await app.download("Save as CSV")).toBe(`\ufeff${terminal}`);
});

test("h is plotted against the true distance", async ({ app, page }) => {
  await app.open("#view=learn&tab=heuristics");
  await expect(page.locator("#learn")).toContainText("Mean h14.00Mean true distance21.97Boards181,440");
  await app.field("Heuristic").selectOption("misplaced");
  await expect(page.locator("#learn")).toContainText("Mean h7.11");
});

test("an answer is checked and replayed", async ({ app, page }) => {
  await app.open("#view=learn&tab=check");
  await app.field("Board").fill("[[7, 2, 4], [5, 0, 6], [8, 3, 1]]");
  await app.field("Your moves").fill("['UP', 'LEFT', 'UP']");
  await app.click("Check");
  await expect(page.locator("#verdict")).toHaveText(
    "Move 3 is illegal. Cannot move UP - blank is at the top edge. The shortest solution takes 20.",
  );
  await expect(page.locator(".replay .board")).toHaveAttribute("data-board", "0 7 4/5 2 6/8 3 1");
  await expect(page.getByRole("row", { name: "Manhattan" }).getByRole("cell")).toHaveText([
    "99",
    "282",
    /^\d+ to \d+$/,
  ]);
});

test("a teacher makes a set and marks a class", async ({ app, page }) => {
  await app.open("#view=learn&tab=teachers");
  await app.field("Boards").fill("1001");
  expect(await app.field("Boards").evaluate((input) => input.validity.rangeOverflow)).toBe(true);
  await app.field("Boards").fill("5");
  await app.click("Make the set");
  const key = (await app.download("Save the answer key"))
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));
  expect(key.map((row) => row[2])).toEqual(Array(5).fill("12"));
  await app.field("Class list").fill(`=สมชาย\t${key[0][1]}\t${key[0][5]}\n<b>B</b>\t${NEAR}\tUUL`);
  await app.click("Mark them");
  await expect(page.getByRole("row", { name: "<b>B</b>" })).toContainText("every direction reversed");
  expect(await app.download("Save as CSV")).toContain(`1,'=สมชาย,${key[0][1]},shortest,true,12,12`);
});

test("a verdict goes when its answer is edited", async ({ app, page }) => {
  await app.open("#view=learn&tab=check");
  await app.field("Board").and(page.locator("textarea")).fill(NEAR);
  await app.field("Your moves").fill("U");
  await app.click("Check");
  await expect(page.locator("#verdict")).toContainText("illegal");
  await app.field("Your moves").fill("DDR");
  await expect(page.locator("#verdict")).toHaveCount(0);
});

test("Enter leaves the explorer's board on its one line", async ({ app }) => {
  await app.open(learn(NEAR));
  await app.field("Board").press("Enter");
  await expect(app.field("Board")).toHaveValue(NEAR);
});

test("Learn has its styles on a second try, after they failed to load", async ({ app, page }) => {
  await page.route("**/learn.css", (route) => route.abort(), { times: 1 });
  await app.open("#view=learn");
  await expect(app.notice).toContainText("couldn't load");
  for (const name of ["Play", "Learn"]) await page.getByRole("link", { name }).click();
  await expect(page.locator("#learn")).toHaveCSS("display", "grid");
});
