// The explorer before a class: on one screen, stepped by a clicker, and on a student's phone.

import { expect, link, overflow, PHONE, test } from "./fixtures.js";

const TEXTBOOK = link("7 2 4/5 0 6/8 3 1", "&view=learn");
const FOUR_BY_FOUR = link("5 1 3 4/2 0 7 8/9 6 10 12/13 14 11 15", "&view=learn");

const atStep = (page, step) => expect(page.locator(".step h3")).toHaveText(new RegExp(` ${step}$`));

test.describe("at 1280×720", () => {
  test.use({ viewport: { width: 1280, height: 720 }, permissions: ["clipboard-write"] });

  test("every panel fits, and none moves from step to step", async ({ app, page }) => {
    const measure = () =>
      page.evaluate(() => {
        const cards = [...document.querySelectorAll(".explorer > :not(.panel-tabs)")];
        return {
          boxes: cards.map((card) => card.getBoundingClientRect().toJSON()),
          overflowing: [document.documentElement, ...cards]
            // These two are lists of any length.
            .filter((part) => !part.matches(".list-panel, .node-panel"))
            .filter((part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth)
            .map((part) => part.className),
        };
      });
    for (const hash of [`${TEXTBOOK}&lang=en`, `${FOUR_BY_FOUR}&algorithm=idastar&lang=th`]) {
      await app.open(`${hash}&step=1`);
      await atStep(page, 1);
      const { boxes } = await measure();
      expect(boxes).toHaveLength(8);
      for (const step of [0, 2, 13]) {
        await page.locator("#learn [type=range]").fill(String(step));
        await atStep(page, step);
        expect(await measure()).toEqual({ boxes, overflowing: [] });
      }
    }
  });

  test("a clicker's keys step, and only while the explorer shows", async ({ app, page }) => {
    await app.open(`${TEXTBOOK}&step=0`);
    await atStep(page, 0);
    await app.keys("Right", "Down", "PageDown", "PageDown", "Right", "Left", "Up", "Control+ArrowRight");
    await atStep(page, 3);
    await app.field("Algorithm").focus();
    await app.keys("PageDown", "PageDown", "PageUp");
    await atStep(page, 4);
    await expect(app.field("Algorithm")).toHaveValue("astar");
    await app.field("Board").press("ArrowLeft");
    await app.click("Settings");
    await app.dialog.press("PageDown");
    await app.keys("Escape");
    await app.click("Experiment");
    await app.keys("PageDown");
    await app.click("Explorer");
    await app.visit("play");
    await app.keys("PageDown");
    await app.visit("learn");
    await expect(app.field("Step")).toHaveValue("4");
  });

  test("a clicker's arrows step after a menu was used, and leave it alone", async ({ app, page }) => {
    await app.open(TEXTBOOK);
    for (const [label, value] of Object.entries({ Algorithm: "greedy", Heuristic: "misplaced", Speed: "5" })) {
      await app.field(label).focus();
      await app.field(label).selectOption(value);
      await expect(page.locator(".explorer:not([inert])")).toBeVisible();
      const step = Number(await app.field("Step").inputValue());
      await app.keys("Right", "Down", "Down", "Up", "Right", "Left");
      await atStep(page, step + 2);
      await expect(app.field(label)).toHaveValue(value);
    }
    // Whoever comes by the keyboard can still go through a menu.
    await app.field("Algorithm").focus();
    await app.keys("Tab", "Down", "Down");
    await expect(app.field("Heuristic")).toHaveValue("pattern-db");
  });

  test("the first step's picture is its five boards, and a copied link says so", async ({ app, page }) => {
    await app.open(`${TEXTBOOK}&step=1`);
    const picture = await app.download("Save tree as SVG");
    expect(picture.match(/\d+=\d+\+\d+/g)).toEqual(["14=0+14", "16=1+15", "14=1+13", "14=1+13", "16=1+15"]);
    expect(picture).toMatch(/^<svg [^>]*width="[34]\d\d" height="[23]\d\d"/);
    await app.click("Copy link");
    await expect(page.getByText("Copied.")).toBeInViewport({ ratio: 1 });
  });
});

for (const [width, height] of [
  [1024, 768],
  [1024, 576],
  [853, 480],
  [740, 360],
  [360, 640],
]) {
  test(`at ${width}×${height}, each panel shows with the tree, the sentence and the buttons`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open(TEXTBOOK);
    await expect(app.button("Step forward")).toBeInViewport({ ratio: 1 });
    await app.click("Step forward");
    await atStep(page, 4);
    for (const [tab, parts] of Object.entries({
      Code: [".code li:first-child", ".code li:last-child"],
      Neighbours: [".family"],
      "Open list": ["#counts", "#open-list li:nth-child(4)"],
      Node: ["#h-sum", "#truth", ".node-panel .mini"],
    })) {
      if (await page.locator(".panel-tabs").isVisible()) await app.click(tab);
      for (const part of [...parts, "#tree", "#sentence", ".controls"])
        await expect(page.locator(`.explorer ${part}`), part).toBeInViewport({ ratio: 0.99 });
      expect((await page.locator("#tree").boundingBox()).height).toBeGreaterThan(150);
    }
    expect(await overflow(page)).toBeLessThanOrEqual(0);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe over the tree scrolls the page, and the step buttons stay in reach", async ({ app, page }) => {
    await app.open(`${TEXTBOOK}&step=1`);
    await expect(app.button("Step forward")).toBeInViewport({ ratio: 1 });
    await page.locator("#tree").evaluate((tree) => tree.scrollIntoView({ block: "center" }));
    const before = await page.evaluate(() => scrollY);
    const touch = await page.context().newCDPSession(page);
    for (const [type, y] of [
      ["touchStart", 200],
      ["touchMove", 260],
      ["touchMove", 360],
    ])
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 180, y }] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(before - 80);
    await expect(app.button("Step forward")).toBeInViewport({ ratio: 1 });
  });

  test("a tap on a listed node shows it, and a second tap on its tab gives the room back", async ({ app, page }) => {
    await app.open(`${TEXTBOOK}&step=1`);
    await app.click("Step forward", "Open list");
    await page.locator("#open-list button").first().click();
    await expect(page.locator("#h-sum")).toBeInViewport();
    await app.click("Node");
    await expect(page.locator(".panel:visible")).toHaveCount(0);
  });

  test("a step brings the tree out from under its buttons", async ({ app, page }) => {
    await app.open(TEXTBOOK);
    await app.click("Step forward");
    const [tree, buttons] = await Promise.all(["#tree", ".controls"].map((part) => page.locator(part).boundingBox()));
    expect([tree.y >= 0, tree.y + tree.height <= buttons.y]).toEqual([true, true]);
  });
});
