// The Real puzzle place: entering a board, and following its solution.

import { audit } from "./audit.js";
import {
  test as base,
  expect,
  FIFTEEN,
  FOURTEEN,
  GOAL,
  link,
  NEAR,
  overflow,
  PHONE,
  reversed,
  stallSolver,
  stored,
} from "./fixtures.js";

const HARD = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
const SWAPPED = "1 2 3/4 5 6/8 7 0";
const EMPTY = "? ? ?/? ? ?/? ? ?";

class Real {
  constructor(page) {
    this.root = page.locator("#real");
    this.cells = this.root.locator(".cells button");
    this.verdict = this.root.locator(".verdict");
    this.steps = this.root.locator(".following");
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  field(label) {
    return this.root.getByLabel(label, { exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Begins an empty board from the first screen. */
  begin() {
    return this.click("Enter its numbers");
  }

  async resize(width, height) {
    await this.field("Width").selectOption(String(width));
    await this.field("Height").selectOption(String(height));
  }

  /** By what a screen reader is told of each cell. */
  async shows(board) {
    await expect(this.cells.first()).toBeVisible();
    const read = (cells) => cells.map((cell) => cell.ariaLabel.split(": ")[1]);
    const names = board.split(/[ /]/).map((tile) => ({ 0: "the blank", "?": "not entered" })[tile] ?? tile);
    await expect.poll(() => this.cells.evaluateAll(read)).toEqual(names);
  }
}

const test = base.extend({ real: ({ page }, use) => use(new Real(page)) });
const realLink = (board, rest = "") => link(board, `&view=real${rest}`);

async function fits(...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

test("a board is tapped in, followed step by step, and copied", async ({ app, real, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#view=real");
  const inPlay = await app.current();
  await real.begin();
  await real.click("1", "Blank", "4", "Backspace", ..."342675");
  await real.shows(NEAR);
  await expect(real.button("5")).toBeFocused();
  await real.click("Follow along");
  await expect(real.steps).toContainText("Slide 5 up");
  await expect(real.button("Next")).toBeFocused();
  await expect(real.steps.locator(".board")).toHaveAttribute("data-board", NEAR);
  await real.click("Next", "Next", "Back");
  await expect(real.steps).toContainText(/Step 2 of 2.*Slide 8 left/);
  await real.root.getByText("Copy the moves").click();
  for (const [name, text] of [
    ["Blank's directions", "DOWN DOWN RIGHT"],
    ["Tiles' directions", "UP UP LEFT"],
    ["Tile numbers", "2 5 8"],
  ]) {
    await real.click(name);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }
  await app.keys("Left", "Left", "Right", "Right", "Right", "Right");
  await expect(real.steps).toContainText("SOLVED");
  await real.click("New puzzle");
  await real.begin();
  await real.shows(EMPTY);
  await app.shows(inPlay);
});

test("Back goes one screen back, through a dialog and the steps, and Forward finds the same step", async ({
  app,
  real,
  page,
}) => {
  await app.open();
  await app.visit("real");
  await app.typeReal(FOURTEEN);
  await real.click("Follow along", "Next", "Next", "My puzzles");
  await expect(app.dialog).toBeVisible();
  await page.goBack();
  await expect(app.dialog).toHaveCount(0);
  await expect(real.steps).toContainText("Step 3 of 12");
  await page.goBack();
  await expect(real.button("Back to step 3")).toBeVisible();
  await page.goBack();
  await expect(real.button("Try an example")).toBeVisible();
  await page.goBack();
  await expect(app.board).toBeVisible();
  for (const button of ["Try an example", "Back to step 3", "Next"]) {
    await page.goForward();
    await expect(real.button(button)).toBeVisible();
  }
  await expect(real.steps).toContainText("Step 3 of 12");
});

test("looking back leaves the stored puzzle at its step, for Continue and for another tab", async ({
  app,
  real,
  page,
}) => {
  await app.open("#view=real");
  await app.typeReal(FOURTEEN);
  await real.click("Follow along", "Next", "Next");
  const before = await stored(page, "puzzle/");
  await page.goBack();
  await expect(real.button("Back to step 3")).toBeVisible();
  await page.goBack();
  await real.root.getByRole("button", { name: "Continue" }).click();
  await expect(real.steps).toContainText("Step 3 of 12");
  expect(await stored(page, "puzzle/")).toEqual(before);
});

test("Follow along, after Back from the steps, goes on from where the puzzle stands", async ({ app, real, page }) => {
  await app.open(realLink(FOURTEEN));
  await real.click("Follow along");
  for (const goBack of [() => page.goBack(), () => real.click("Previous screen")]) {
    await real.click("Next", "Next");
    const stands = await real.steps.locator(".board").getAttribute("data-board");
    await goBack();
    await real.shows(stands);
    await real.click("Follow along");
    await expect(real.steps.locator(".board")).toHaveAttribute("data-board", stands);
  }
});

test("the example leads straight to its steps", async ({ app, real }) => {
  await app.open("#view=real");
  await real.click("Try an example");
  await expect(real.steps).toContainText("Slide 5 right");
  await real.click("Next", "Next", "Next", "Next", "Next");
  await expect(real.steps.locator(".board")).toHaveAttribute("data-board", GOAL);
});

test("the screen is kept awake only while the steps are showing", async ({ app, real, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      window.askedIn = window.event?.type;
      return { release: () => window.locks-- };
    };
  });
  const holds = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await app.open(realLink(NEAR));
  await holds(0);
  await real.click("Follow along", "Next");
  await holds(1);
  expect(await page.evaluate(() => window.askedIn)).toBe("click");
  await page.locator("#to-play").click();
  await holds(0);
  await app.keys("Right");
  await page.locator("#to-real").click();
  await holds(1);
  await expect(real.steps).toContainText("Step 2 of 2");
  await real.click("I'm lost");
  await holds(0);
});

test("an unsolvable entry gets its three ways out, in order", async ({ app, real }) => {
  await app.open(realLink(NEAR));
  await app.typeReal("1 2 3\n4 5 5\n6 8 0");
  await expect(app.dialog).toContainText("Tile 5 appears twice and 7 is missing");
  await app.keys("Escape");
  await real.shows(NEAR);
  await app.typeReal("[[1,2,3],[4,5,6],[8,7,None]]");
  await real.click("What can I do?");
  await expect(app.dialog.locator("li")).toHaveText([/^Check what you entered/, /lift out tiles 8 and 7/, /Spiral/]);
  await app.click("I swapped them");
  await expect(real.verdict).toHaveText("This board is solved already.");
  await real.click("Play this board");
  await expect(app.board).toBeVisible();
  await app.shows(GOAL);
});

test("an advised goal is for that board alone, and a chosen one is doubted before the tiles are", async ({
  app,
  real,
}) => {
  await app.open(realLink(SWAPPED));
  await app.click("What can I do?", "Aim for Spiral");
  await expect(real.button("Goal: Spiral")).toBeVisible();
  await app.typeReal("7 2 4/5 0 6/8 3 1");
  await real.click("Goal: Ordered");
  await app.field("Goal").selectOption("spiral");
  await app.click("Done");
  await expect(real.verdict).toContainText("The goal in force is Spiral");
  await real.click("What can I do?");
  await expect(app.dialog).toHaveText(/Aim for Ordered.*lift out/);
  await app.click("Aim for Ordered", "Follow along");
  await expect(real.steps).toContainText("Step 1 of 14");
});

test("a dropped UTF-16 file is read, and a huge one refused", async ({ app, real }) => {
  await app.open("#view=real");
  await real.click("Type or paste");
  await app.dialog
    .locator("[type=file]")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc((1 << 20) + 1, 49) });
  await expect(app.dialog).toContainText("longer than the limit");
  await app.drop(real.root, Buffer.from("\ufeff8\t1\t3\r\n4\t\t2\r\n7\t6\t5\r\n", "utf16le"));
  await real.shows(FOURTEEN);
  await expect(app.dialog).toHaveCount(0);
  await real.click("Play this board");
  await app.shows(FOURTEEN);
});

test("Backspace works at once, and any cell can be corrected, by touch or by key", async ({ app, real, page }) => {
  await app.open("#view=real");
  await real.begin();
  await real.click("1", "Blank", ..."432678");
  await real.shows("1 0 4/3 2 6/7 8 5");
  await real.click("Backspace");
  await real.shows("1 0 4/3 2 6/7 8 ?");
  await real.click("5", "Row 3, column 3: 5", "8");
  await real.shows("1 0 4/3 2 6/7 5 8");
  await real.cells.last().focus();
  await app.keys("Up", "Up");
  await page.keyboard.press("Enter");
  await real.click("3");
  await real.shows(NEAR);
});

test("no change of size, New puzzle or other board loses what was entered", async ({ app, real, page }) => {
  await app.open(link(FOURTEEN));
  await page.locator("#to-real").click();
  await real.begin();
  await real.click(..."8217");
  await real.resize(4, 2);
  await real.shows("? 2 1 7/? ? ? ?");
  await real.resize(3, 3);
  await real.shows("8 2 1/7 ? ?/? ? ?");
  await real.click("New puzzle", "Undo");
  await real.shows("8 2 1/7 ? ?/? ? ?");
  await app.click("Type or paste", "Use the board in play");
  await real.shows(FOURTEEN);
  await real.click("Undo");
  await real.shows("8 2 1/7 ? ?/? ? ?");
});

test("one's own goal opens with no error, and I'm lost keeps it", async ({ app, real }) => {
  const own = "1 2 3/4 5 6/0 7 8";
  await app.open(realLink(NEAR));
  await real.click("Goal: Ordered");
  await app.field("Goal").selectOption("Another board…");
  await expect(app.dialog).toContainText("Type the goal");
  await expect(app.dialog.locator(".warning")).toHaveCount(0);
  await app.field("Goal board").fill("1 2/3 0");
  await expect(app.dialog.locator(".warning")).toContainText("2×2");
  await app.field("Goal board").fill(own);
  await app.click("Done", "Follow along", "Next");
  await app.reload();
  await real.click("I'm lost");
  await real.shows("1 2 3/4 5 6/7 0 8");
  await real.root.locator(".to-goal").click();
  await expect(app.field("Goal board")).toHaveValue(own);
  await app.click("Done", "Back to step 2");
  await expect(real.steps).toContainText("Step 2 of 2");
  await real.click("I'm lost", "Row 3, column 2: the blank", "8", "Follow along");
  await expect(real.steps).toContainText(/Step 1 of 1.*Slide 7 right/);
});

test("a tap on Stop that comes just too late presses nothing else", async ({ app, real, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(realLink(HARD));
  // The tap comes in the very moment that the steps appear, however slow this machine is.
  const tapped = page.evaluate(async () => {
    let place;
    while (!document.querySelector("#real .following")) {
      place = document.querySelector("#real .activity button")?.getBoundingClientRect() ?? place;
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(document.body, { subtree: true, childList: true }),
      );
    }
    return document.elementFromPoint(place.x + place.width / 2, place.y + place.height / 2).closest("#real");
  });
  await real.click("Follow along");
  expect(await tapped).toBeNull();
  await real.click("I'm lost");
  await expect(real.steps).toBeHidden();
});

test("a hard board shows its search, and Stop begins with the best so far", async ({ app, real, page }) => {
  await stallSolver(page, 3);
  await app.open(realLink(HARD));
  await real.click("Follow along");
  await expect(real.root).toContainText(/Best so far: \d+ pushes/);
  await real.click("Backspace");
  await expect(real.button("Stop")).toBeHidden();
  await real.click("1", "Follow along");
  await page.locator("#to-play").click();
  await page.locator("#to-real").click();
  await real.click("Follow along");
  await expect(real.root.locator(".activity")).toContainText("Best so far");
  await real.click("Stop", "Next");
  await expect(real.steps).toContainText("Step 2 of");
});

test("the step outlasts a reload and a closed tab, and an older tab goes on from it", async ({
  app,
  real,
  context,
}) => {
  await app.open(realLink(FOURTEEN));
  await real.click("Follow along", "Next", "Next");
  await app.reload();
  await expect(real.steps).toContainText("Step 3 of 12");
  const tab = await context.newPage();
  const other = new Real(tab);
  await tab.goto(`${app.url}#view=real`);
  await other.click("Next");
  await expect(other.steps).toContainText("Step 4 of 12");
  await expect(real.steps).toContainText("Step 4 of 12");
  await real.click("Next");
  await tab.reload();
  await expect(other.steps).toContainText("Step 5 of 12");
});

test.describe("My puzzles", () => {
  async function expectList(app, steps) {
    await app.click("My puzzles");
    await expect(app.dialog.locator(".lines b")).toHaveText(steps);
  }

  test("each puzzle keeps its own step, through others, a recovery and a reload", async ({ app, real }) => {
    await app.open(realLink(FOURTEEN));
    await real.click("Follow along", "Next", "Next");
    await app.open(realLink(NEAR));
    await real.click("Follow along");
    await expect(real.steps).toContainText("Step 1 of 2");
    await app.open(realLink("7 2 4/5 0 6/8 3 1"));
    await real.click("Follow along", "Next", "I'm lost");
    await app.typeReal("1 2 3/4 5 6/7 0 8");
    await real.click("Follow along");
    await expect(real.steps).toContainText("Step 1 of 1");
    await real.click("My puzzles");
    await app.dialog.getByRole("button", { name: "New puzzle" }).click();
    await real.begin();
    await real.click("8", "1", "New puzzle");
    await app.reload();
    await real.begin();
    await real.shows(EMPTY);
    await expectList(app, ["2 of 9 cells entered", "Step 1 of 1", "Step 1 of 2", "Step 3 of 12"]);
    await app.dialog.getByRole("button", { name: "Step 1 of 1" }).click();
    await expect(real.steps.locator(".board")).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");
  });

  test("the next puzzle has the usual goal", async ({ app, real }) => {
    await app.open(realLink(SWAPPED));
    await app.click("What can I do?", "Aim for Spiral", "Follow along", "I'm lost", "New puzzle");
    await real.begin();
    await expect(real.button("Goal: Ordered")).toBeVisible();
  });

  test("typing over a whole board keeps both, and one that another tab deletes is gone here too", async ({
    app,
    real,
  }) => {
    await app.open(realLink(FOURTEEN));
    await app.typeReal(NEAR);
    const other = await app.secondTab();
    await other.open("#view=real");
    await expectList(other, ["Entered, not begun", "Entered, not begun"]);
    await other.dialog.getByRole("button", { name: "Delete" }).first().click();
    await expect(real.cells).toHaveCount(0);
    await expectList(app, ["Entered, not begun"]);
  });

  test("a puzzle keeps the focus while another tab changes the list", async ({ app, real }) => {
    await app.open(realLink(FOURTEEN));
    await real.click("Follow along");
    await expect(real.steps).toContainText("Step 1 of 12");
    await app.open(realLink(NEAR));
    await expectList(app, ["Entered, not begun", "Step 1 of 12"]);
    const rows = app.dialog.locator(".opener");
    await rows.last().focus();
    const other = await app.secondTab();
    await other.open(realLink("7 2 4/5 0 6/8 3 1"));
    await expect(rows).toHaveCount(3);
    await expect(rows.last()).toBeFocused();
  });

  test("a tab that hasn't heard of another's step takes a copy", async ({ app, real, page }) => {
    await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await app.open(realLink(FOURTEEN));
    await real.click("Follow along");
    await expect(real.steps).toContainText("Step 1 of 12");
    const other = await app.secondTab();
    await other.open("#view=real");
    await other.click("Next", "Next", "Next");
    await app.hears(other);
    await real.click("Next");
    await expectList(app, ["Step 2 of 12", "Step 4 of 12"]);
  });
});

test("a link enters its board and goal, and a bad one changes nothing", async ({ app, real, page }) => {
  await app.open("#view=real&board=283164705&goal=spiral");
  await real.click("Follow along", "Next");
  for (const [hash, cause] of [
    [realLink("1 2 3/4 5 5/6 8 0"), "Tile 5 appears twice"],
    [realLink(NEAR, "&goal=1,2/3,0"), "2×2"],
  ]) {
    await app.open(hash);
    await expect(page.locator("#news")).toContainText(cause);
    await expect(real.steps).toContainText("Step 2 of 4");
    await expect(real.steps).toBeVisible();
  }
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [1280, 720],
]) {
  test.describe(`on a ${width}×${height} screen`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the board, the keypad and the steps all fit", async ({ app, real, page }) => {
      const part = (selector) => real.root.locator(selector);
      for (const board of [FIFTEEN, NEAR]) {
        await app.open(realLink(board));
        await real.shows(board);
        await fits(part(".entering h2"), part(".cells"), part(".keypad"), real.button("Follow along"));
        expect(await overflow(page)).toBeLessThanOrEqual(0);
      }
      await real.click("Follow along");
      await fits(
        part(".order"),
        part(".following .board"),
        real.button("Next"),
        part(".coming"),
        real.button("Auto"),
        real.button("I'm lost"),
      );
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });

    test("a 10×10 board and its keypad share one screen", async ({ app, real }) => {
      await app.open("#view=real");
      await real.begin();
      await real.resize(10, 10);
      await real.click("99", "1", "Blank");
      await real.shows(["99 1 0", ..."?".repeat(97)].join(" "));
      await real.root.locator(".cells").evaluate((cells) => cells.scrollIntoView());
      await fits(real.root.locator(".cells"), real.root.locator(".keypad"));
      expect((await real.cells.first().boundingBox()).width).toBeGreaterThanOrEqual(24);
    });
  });
}

for (const [language, colorScheme, device] of [
  ["en", "light", {}],
  ["th", "dark", { ...PHONE, viewport: { width: 320, height: 568 } }],
]) {
  test.describe(`${language}, ${colorScheme}`, () => {
    test.use({ colorScheme, reducedMotion: "reduce", ...device });

    test("axe finds nothing, no text is missing, and nothing scrolls sideways", async ({ app, real, page }) => {
      const check = (ready) => audit(page, `#real ${ready}`);
      await app.open(`#view=real&lang=${language}`);
      await check(".sample");
      await real.root.locator(".controls > button").click();
      await check(".unfilled");
      await real.root.locator(".minor button").first().click();
      await audit(page, "dialog textarea");
      await app.open(realLink(SWAPPED));
      await real.root.locator(".primary").click();
      await audit(page, ".ways-out");
      await app.open(realLink(reversed(7)));
      await check(".ready");
      await app.open(realLink(NEAR, `&lang=${language}&goal=1,2,3/4,5,6/0,7,8`));
      await real.root.locator(".decide .primary").click();
      await real.root.locator("summary").click();
      await check("details button");
      await real.root.locator(".lost").click();
      await real.root.locator(".to-goal").click();
      await audit(page, "dialog [type=text]");
    });
  });
}

test("numbers can be typed in place of the keypad", async ({ app, real, page }) => {
  await app.open("#view=real");
  await real.begin();
  for (const side of ["Width", "Height"]) await app.field(side).selectOption("4");
  await page.locator("#real .cells button").first().click();
  await page.keyboard.type("1 234567891011129");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("1213140");
  await expect(page.locator("#real-board")).toHaveAttribute("data-board", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
});

test("a digit that waits for a second one lands in its own cell when another is tapped", async ({
  app,
  real,
  page,
}) => {
  await app.open("#view=real");
  await real.begin();
  for (const side of ["Width", "Height"]) await app.field(side).selectOption("4");
  await page.clock.pauseAt(Date.now() + 60_000);
  const cells = page.locator("#real .cells button");
  await cells.first().click();
  await page.keyboard.type("1");
  await cells.nth(5).click();
  await page.keyboard.type("7");
  await expect(cells.first()).toHaveText("1");
  await expect(cells.nth(5)).toHaveText("7");
});

test("the blank may belong anywhere, and pieces may have their home cells' numbers", async ({ app, real }) => {
  await app.open(realLink("1 2 3/4 5 0/6 7 8"));
  await real.click("Goal: Ordered");
  await app.dialog.getByRole("button", { name: /^Row 2, column 2/ }).click();
  await app.click("Done");
  await expect(real.verdict).toContainText("The blank will end in row 2, column 2");
  await real.click("Follow along");
  await expect(real.steps).toContainText(/Step 1 of 1.*Slide 5 right/);
  await real.click("I'm lost");
  await app.typeReal("1 2 3/4 5 6/8 9 _");
  await expect(real.verdict).toContainText("It has no 7, so the blank belongs in row 3, column 1");
  await app.reload();
  await real.shows("1 2 3/4 5 6/8 9 0");
  await expect(real.button("7")).toHaveCount(0);
  await real.click("Follow along");
  await expect(real.steps).toContainText(/Step 1 of 1.*Slide 8 right/);
  await expect(real.steps).toContainText("2 pieces move together");
  await expect(real.steps.locator(".carried")).toHaveText("9");
});

test("the steps go on at a pace that is kept, and Start over can be taken back", async ({ app, real, page }) => {
  await page.clock.install();
  await app.open(realLink(FOURTEEN));
  await real.click("Follow along");
  await expect(real.steps).toContainText("Step 1 of 12");
  await real.field("Time for each push").selectOption("5");
  await app.reload();
  await expect(real.steps).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  const after = async (seconds, step) => {
    await page.clock.runFor(seconds * 1000);
    await expect(real.steps).toContainText(`Step ${step} of`);
  };
  await real.click("Auto");
  await after(14, 3);
  await real.click("Back");
  await after(20, 2);
  await app.click("Auto", "Settings");
  await expect(app.dialog).toBeVisible();
  await after(20, 2);
  await app.dialog.press("Escape");
  await real.click("Auto");
  await app.visit("play");
  await page.clock.runFor(20_000);
  await app.visit("real");
  await real.button("Start over").dblclick();
  await after(20, 1);
  await real.click("Back to step 2", "Auto");
  await page.clock.runFor(100_000);
  await expect(real.steps).toContainText("SOLVED");
  await expect(real.button("Auto")).toHaveAttribute("aria-pressed", "false");
});

test("a number that the keypad lacks leads to the skipped one, and keeps what was entered", async ({ app, real }) => {
  await app.open("#view=real");
  await real.begin();
  // The last cell is filled in with the number that the puzzle lacks.
  await real.click(..."412763", "Blank", "8", "No key for 9?");
  await app.dialog.locator(".cells button").nth(4).click();
  await app.click("Done");
  await real.click("9");
  await real.shows("4 1 2/7 6 3/0 8 9");
});

test.describe("with a finger", () => {
  test.use(PHONE);

  test("a double tap on Next takes one step, and so does a double click", async ({ app, real, page }) => {
    await app.open(realLink(FOURTEEN));
    await real.click("Follow along");
    await real.button("Next").dblclick();
    await expect(real.root.locator("h2")).toHaveText(/^Step 2 /);
    // As on phones that count every tap as a first. The two come within one task, however slow the machine.
    await page.waitForTimeout(400);
    await real.button("Next").evaluate((next) => {
      const tap = () => [
        new PointerEvent("pointerdown", { pointerType: "touch" }),
        new MouseEvent("click", { detail: 1 }),
      ];
      for (const event of [...tap(), ...tap()]) next.dispatchEvent(event);
    });
    await expect(real.root.locator("h2")).toHaveText(/^Step 3 /);
  });
});

test("each push is spoken once that is asked for, and a browser with no voice says so", async ({ app, real, page }) => {
  await page.addInitScript(() => {
    window.said = [];
    speechSynthesis.getVoices = () => [];
    speechSynthesis.speak = (utterance) => window.said.push(utterance);
  });
  const said = () => page.evaluate(() => window.said.map(({ text }) => text));
  await app.open(realLink(NEAR));
  await real.click("Follow along");
  await expect(real.steps).toBeVisible();
  expect(await said()).toEqual([]);
  await real.click("Speak each push", "Next", "Next");
  expect(await said()).toEqual(["5, up", "8, left", expect.stringContaining("SOLVED")]);
  await page.evaluate(() => window.said[0].onerror({ error: "synthesis-failed" }));
  await expect(real.verdict).toContainText("no voice");
  await expect(real.button("Speak each push")).toHaveAttribute("aria-pressed", "false");
});
