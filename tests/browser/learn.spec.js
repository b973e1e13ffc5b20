import { execFileSync } from "node:child_process";
import { expect, FIFTEEN, FOURTEEN, link, NEAR, overflow, PHONE, stallSolver, test } from "./fixtures.js";

const learn = (board, rest = "") => link(board, `&view=learn${rest}`);
const TEXTBOOK = "7 2 4/5 0 6/8 3 1";
const TABS = [
  "Explorer",
  "Compare methods",
  "Experiment",
  "Heuristics",
  "Check my answer",
  "Test my A*",
  "For teachers",
];

const shown = (page, selector) => page.locator(`#learn ${selector}`).filter({ visible: true });
const go = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function stop(app) {
  await app.click("Stop");
  await expect(shown(app.page, "[role=status]").getByText("Stopped.", { exact: true })).toBeVisible();
  await expect(app.button("Stop")).toBeHidden();
}

test("Learn and the solver load only when they are needed", async ({ app, page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await app.open();
  // Only a build gives the first screen a module of its own.
  const later = process.env.SITE === "." ? /learn|worker/ : /learn|worker|pkg\/eight/;
  expect(loaded.filter((url) => later.test(url))).toEqual([]);
  await page.getByRole("link", { name: "Learn A*" }).click();
  await expect(page.locator("#sentence")).toContainText("into its search");
});

test("an unsolvable board is explained and never searched", async ({ app, page }) => {
  await app.open(learn("2 8 3/1 6 4/7 0 5"));
  await expect(page.locator(".subject")).toContainText("inversions: 11");
  await expect(page.locator(".explorer")).toBeHidden();
  await app.click("Aim for Spiral", "Last step");
  await expect(page.locator("#sentence")).toContainText("the solution has 5 moves");
});

test("methods are compared in a table and a chart", async ({ app, page }) => {
  await app.open(learn(TEXTBOOK, "&tab=methods"));
  await expect(page.locator(".bars li")).toHaveCount(6);
  await expect(page.getByRole("row", { name: "A* · Manhattan" }).first().getByRole("cell")).toHaveText([
    "20",
    "Yes",
    "99",
    "168",
    "100",
    "68",
    "20",
    /^1\.\d+$/,
    /ms/,
  ]);
  await expect(page.getByRole("row", { name: "Greedy" }).getByRole("cell").nth(1)).toHaveText("No");
  await expect(page.locator(".bars li").first()).toContainText("Linear Conflict20 moves, shortest");
  await app.field("Board").fill(FIFTEEN);
  await expect(page.locator(".bars li")).toHaveCount(0);
  await expect(app.button("Run")).toBeVisible();
});

test("all methods are compared, and saved as CSV", async ({ app, page }) => {
  await app.open(learn(NEAR, "&tab=methods&ties=fifo"));
  await app.field("All methods").check();
  await expect(page.locator(".bars li")).toHaveCount(40);
  await expect(page).toHaveURL(/methods=all&/);
  const lines = (await app.download("Save as CSV")).trim().split("\n");
  expect(lines).toHaveLength(41);
  expect(lines[0]).toBe(
    "board,goal,algorithm,heuristic,length,cost,best,nodesExpanded,nodesGenerated,peakOpen,maxDepth,branching,seconds,error,options,nodesTaken",
  );
  expect(lines[1]).toMatch(/^1 0 3.4 2 6.7 5 8,ordered,astar,manhattan,3,3,yes,3,9,6,3,1\.\d+,0\.\d+,,ties=fifo,4$/);
  await app.field("All methods").uncheck();
  await expect(page.locator(".bars li")).toHaveCount(6);
});

test("an experiment's chart goes with its seed, even while it is being made", async ({ app, page }) => {
  await app.open("#view=learn&tab=experiment");
  await app.click("Run");
  await expect(page.locator("tbody tr").nth(2)).toBeVisible();
  await app.field("Seed").fill("2");
  await expect(page.locator("#learn :is(.chart, .activity)")).toHaveCount(0);
  await app.click("Try it with 5 boards");
  await expect(page.locator("tbody tr")).toHaveCount(31);
  await expect(app.button("Stop")).toBeHidden();
  await app.field("Seed").fill("3");
  await expect(page.locator("#learn .chart")).toHaveCount(0);
  await app.field("Seed").fill("2");
  await expect(page.locator("tbody tr")).toHaveCount(31);
});

test("Copy link, on each tab, reopens what is showing in another browser", async ({ app, page, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const [hash, buttons, sign, text] of [
    [learn(NEAR, "&algorithm=greedy&step=2"), [], "#sentence", "lowest h"],
    [learn(FIFTEEN, "&tab=methods&methods=greedy.manhattan&show=generated"), ["Run"], ".bars", "Greedy"],
    ["#view=learn&tab=experiment&per-depth=1&seed=7", ["Run"], "tbody tr:nth-child(31)", "31"],
    ["#view=learn&tab=heuristics", ["Write your own", "manhattan + misplaced"], "#findings", "60,669"],
    ["#view=learn&tab=check", ["Try an example"], "#verdict", "5 moves, but 3 are enough"],
    ["#view=learn&tab=teachers", [], ".tabs [aria-pressed=true]", "For teachers"],
  ]) {
    await app.open(hash);
    await app.click(...buttons);
    await expect(shown(page, sign)).toContainText(text);
    const seen = await shown(page, sign).textContent();
    await app.click("Copy link");
    await expect(app.news).toHaveText("Copied.");
    const other = await browser.newPage();
    await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(shown(other, sign)).toHaveText(seen);
    await other.close();
  }
});

test("a friend's answer in a link leaves one's own for the next visit", async ({ app, page }) => {
  await app.open("#view=learn&tab=check");
  await app.field("Board").fill(FOURTEEN);
  await app.field("Your moves").fill("U & D");
  await app.open(learn(NEAR, "&tab=check&moves=DDR&run=1"));
  await expect(page.locator("#verdict")).toContainText("the shortest possible");
  const next = await app.secondTab();
  await next.open("#view=learn&tab=check");
  await expect(next.field("Your moves")).toHaveValue("U & D");
});

test("Back goes one tab back, and finds it as it was", async ({ app, page }) => {
  await app.open(learn(FOURTEEN, "&algorithm=greedy&step=2"));
  await app.click("Step forward", "Check my answer");
  await app.field("Board").fill("[[1,0,3],[4,2,6],[7,5,8]]");
  await app.click("Experiment", "Experiment");
  await page.goBack();
  await expect(app.field("Board")).toHaveValue("[[1,0,3],[4,2,6],[7,5,8]]");
  await page.goBack();
  await expect(app.field("Algorithm")).toHaveValue("greedy");
  await expect(page.locator(".exploring .count")).toContainText("3 /");
  await page.goForward();
  await expect(app.button("Check my answer")).toHaveAttribute("aria-pressed", "true");
});

test("a long list of moves ends with … on its last move's line", async ({ app, page }) => {
  await app.open(learn(NEAR, `&tab=check&moves=${"LR".repeat(150)}&run=1`));
  await expect(page.locator(".replay .path li").last()).toHaveText(/\)…$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tabs fit one row, and are large enough to tap", async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    for (const language of ["en", "th"]) {
      await app.open(`#view=learn&lang=${language}`);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      const boxes = await Promise.all((await page.locator(".tabs button").all()).map((tab) => tab.boundingBox()));
      expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
      expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(44);
      expect(await page.locator(".tabs").evaluate((row) => row.scrollWidth)).toBeLessThanOrEqual(320);
      expect(
        await shown(page, ".brief-name").evaluateAll((all) =>
          all.filter((it) => it.offsetWidth > it.parentNode.offsetWidth),
        ),
      ).toEqual([]);
    }
  });

  test("the board's fields fold away, and each result is in sight after its tap", async ({ app, page }) => {
    await app.open(learn(TEXTBOOK, "&tab=methods"));
    await expect(app.field("Board")).toHaveCount(0);
    await expect(page.locator(".bars li").nth(5)).toBeInViewport();
    await page.locator("#subject-summary").tap();
    await expect(app.field("Board")).toHaveValue(TEXTBOOK);
    await app.click("Check my answer", "Try an example");
    await expect(page.locator("#verdict")).toBeInViewport({ ratio: 1 });
    await app.click("Heuristics", "Write your own", "manhattan + misplaced");
    await expect(page.getByText("Not admissible")).toBeInViewport({ ratio: 1 });
  });
});

test("a stopped comparison says so, and keeps its counts", async ({ app, page }) => {
  await app.open(learn(FIFTEEN, "&tab=methods"));
  await app.click("Run");
  await expect(shown(page, ".activity")).toContainText("still searching");
  await stop(app);
  await expect(shown(page, "tbody tr").last().getByRole("cell")).toContainText(["Stopped", "–", /^[1-9][\d,]+$/]);
});

test("a stopped experiment says so, and keeps its rows", async ({ app, page }) => {
  await app.open("#view=learn&tab=experiment");
  await app.click("Run");
  await expect(page.locator("tbody tr").nth(5)).toBeVisible();
  await stop(app);
  const rows = await page.locator("tbody tr").count();
  expect(rows).toBeGreaterThan(5);
  expect(rows).toBeLessThan(31);
  expect((await app.download("Save as CSV")).trim().split("\n")).toHaveLength(rows + 1);
});

test("the experiment gives the terminal's numbers", async ({ app, page }) => {
  await app.open("#view=learn&tab=experiment");
  await app.field("Boards at each distance").fill("2");
  await app.click("Run");
  await expect(page.locator("tbody tr")).toHaveCount(31);
  const terminal = execFileSync("target/debug/puzzle8", ["study", "--per-depth", "2", "--csv"], { encoding: "utf8" });
  expect(await app.download("Save as CSV")).toBe(`\ufeff${terminal}`);
});

test("h is plotted against the true distance", async ({ app, page }) => {
  await app.open("#view=learn&tab=heuristics");
  await expect(page.locator("#learn")).toContainText("Mean h14.000Mean true distance21.972Boards181,440");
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
  await expect(page.locator("#news")).toContainText("couldn't load");
  for (const name of ["Play", "Learn A*"]) await go(page, name);
  await expect(page.locator("#learn")).toHaveCSS("display", "flex");
});

test("Back to an earlier visit to Check my answer leaves what has been typed since", async ({ app, page }) => {
  await app.open("#view=learn&tab=check");
  await app.field("Board").fill(NEAR);
  await app.field("Your moves").fill("DDR");
  await app.click("Experiment", "Check my answer");
  await app.field("Board").fill("8 1 3/4");
  await app.field("Your moves").fill("UULL");
  await page.goBack();
  await expect(app.field("Seed")).toBeVisible();
  await page.goBack();
  await expect(app.field("Your moves")).toHaveValue("UULL");
});

test("a stopped check says so", async ({ app, page }) => {
  await stallSolver(page, 1);
  await app.open("#view=learn&tab=check");
  await app.field("Board").fill(FIFTEEN);
  await app.field("Your moves").fill("DR");
  await app.click("Check");
  await stop(app);
});

test("a stopped measurement says so, and is made at the next visit", async ({ app, page }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*-worker.js", (route) => released.then(() => route.continue()));
  await app.open("#view=learn&tab=heuristics");
  await stop(app);
  release();
  await app.click("Experiment", "Heuristics");
  await expect(page.locator("#learn")).toContainText("Mean h14.00");
});

test("a goal board that is still to be typed is no mistake", async ({ app, page }) => {
  await app.open(learn(NEAR));
  await app.field("Goal").selectOption("Another board…");
  await expect(page.locator(".subject")).toContainText("Type the goal board");
  await expect(shown(page, ".warning")).toHaveCount(0);
  await app.field("Goal board").fill("0,1,3,4,2,6,7,5,8");
  await app.click("First step");
  await expect(page.locator("#h-sum")).toHaveText("f = g + h = 0 + 1 = 1");

  await app.click("Check my answer");
  await app.field("Board").fill(NEAR);
  await app.field("Goal").selectOption("Another board…");
  await app.click("Check");
  await expect(app.field("Goal board")).toBeFocused();
  await expect(shown(page, ".warning")).toHaveCount(0);
  await app.field("Goal").selectOption("Ordered");
  await app.click("Check");
  await expect(page.locator("#verdict")).toBeVisible();
});

test("a board that only the goal in force makes unsolvable is offered the usual goal", async ({ app, page }) => {
  await app.open(learn("2 8 3/1 6 4/7 0 5", "&goal=spiral"));
  await page.getByText("Selected node").click();
  for (const tab of ["Explorer", "Check my answer"]) {
    await app.click(tab);
    await app.field("Goal").selectOption("Spiral");
    await app.field("Board").fill(TEXTBOOK);
    if (tab !== "Explorer") await app.click("Check");
    await expect(shown(page, ".warning")).toContainText("The goal in force is Spiral");
    await expect(shown(page, ".unsolvable button")).toHaveText(["Aim for Ordered"]);
    await app.click("Aim for Ordered");
    await expect(app.field("Goal")).toHaveValue("ordered");
    if (tab === "Explorer") await app.click("First step");
    await expect(shown(page, ":is(#truth, #verdict)")).toContainText(/(is|takes) 20/);
  }
});

test("a link that can't be read says why", async ({ app, page }) => {
  for (const [hash, why] of [
    [learn("1 2 3/4 5 6/7 7 0"), /can't be opened.*7/],
    [learn(NEAR, "&algorithm=guess"), /“guess” is not a known Algorithm/],
  ]) {
    await app.open(hash);
    await expect(shown(page, ".warning")).toHaveText(why);
    await expect(page.locator("#sentence")).toBeVisible();
  }
});

test("in Thai, no tab scrolls sideways on the narrowest phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open(learn(FOURTEEN, "&goal=1,2,3/4,5,6/7,8,0&step=3&lang=th"));
  for (const index of TABS.keys()) {
    await page.locator("#learn .tabs button").nth(index).click();
    if (TABS[index] === "Check my answer") await shown(page, "form textarea").first().fill(NEAR);
    if (TABS[index] === "For teachers") await shown(page, ".lesser").click();
    if (TABS[index] === "Test my A*")
      for (const part of [".modes > :last-child", "form .row > :last-child"]) await shown(page, part).click();
    for (const submit of await shown(page, "[type=submit]").all()) await submit.click();
    await expect(shown(page, ":is(table, .chart, #sentence, .ways)").first()).toBeVisible();
    expect(await overflow(page), TABS[index]).toBeLessThanOrEqual(0);
  }
});

test("the address is never written over once the user has gone elsewhere", async ({ app, page }) => {
  await page.clock.install();
  await app.open(learn(NEAR));
  await expect(page.locator("#sentence")).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  // The page hears of a new address a moment after it changes, and a timer may run between.
  for (const [hash, arrived] of [
    [learn(FOURTEEN, "&step=1"), () => expect(app.field("Board")).toHaveValue(FOURTEEN)],
    ["#view=play", () => expect(app.board).toBeVisible()],
  ]) {
    await app.click("Step forward");
    await page.evaluate((hash) => history.pushState(null, "", hash), hash);
    await page.clock.runFor(1000);
    expect(new URL(page.url()).hash).toBe(hash);
    await page.evaluate(() => dispatchEvent(new PopStateEvent("popstate")));
    await arrived();
  }
});

test("Learn is as it was left, after a visit to Play", async ({ app, page }) => {
  await app.open(learn(FOURTEEN, "&algorithm=greedy&step=3"));
  await expect(page.locator(".step h3")).toHaveText("Step 3");
  await app.click("Compare methods");
  await go(page, "Play");
  await expect(app.board).not.toHaveAttribute("data-board", FOURTEEN);
  await go(page, "Learn A*");
  await expect(app.button("Compare methods")).toHaveAttribute("aria-pressed", "true");
  await expect(page).toHaveURL(/board=8,1,3.*tab=methods/);
  await app.click("Explorer");
  await expect(app.field("Algorithm")).toHaveValue("greedy");
  await expect(page.locator(".step h3")).toHaveText("Step 3");
});

test("Examples names the board on show, and the arrow keys go through them", async ({ app }) => {
  await app.open(learn(NEAR));
  const examples = app.field("Examples");
  await expect(examples.locator(":checked")).toHaveText("3 moves");
  await examples.focus();
  await app.keys("Up", "Down", "Down");
  await expect(app.field("Board")).toHaveValue(FOURTEEN);
  await app.field("Board").fill("8 1 3/4 0");
  await expect(examples.locator(":checked")).toHaveText("Choose…");
  await examples.selectOption("14 moves");
  await app.field("Goal").selectOption("Spiral");
  await expect(examples.locator(":checked")).toHaveText("Choose…");
  await expect(examples.locator(":checked")).toBeDisabled();
});

test("a board goes between Learn and Play only when asked for", async ({ app, page }) => {
  await app.open(link(NEAR));
  await go(page, "Learn A*");
  await expect(app.field("Board")).not.toHaveValue(NEAR);
  await app.field("Examples").selectOption("My game");
  await expect(app.field("Board")).toHaveValue(NEAR);
  await app.field("Examples").selectOption("14 moves");
  await go(page, "Play");
  await app.shows(NEAR);
  await go(page, "Learn A*");
  await app.click("Play this board");
  await app.shows(FOURTEEN);
});

test("Study this board opens the explorer on it, whichever tab was left", async ({ app, page }) => {
  await app.open(link(NEAR));
  await go(page, "Learn A*");
  await app.click("Experiment");
  await go(page, "Play");
  await app.click("More", "Study this board");
  await expect(app.field("Board")).toHaveValue(NEAR);
  await app.click("First step");
  await expect(shown(page, "#h-sum")).toHaveText("f = g + h = 0 + 3 = 3");
});
