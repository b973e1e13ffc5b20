// Play's dialogs: that they fit a small phone, and that closing one loses nothing.

import { audit } from "./audit.js";
import { backupOf, expect, FOURTEEN, GOAL, link, PHONE, store, test } from "./fixtures.js";

const openDeal = (app) => app.page.locator("#deal").click();

test("Start deals one board, whether or not a choice was made", async ({ app, page }) => {
  await app.open();
  await openDeal(app);
  await app.click("Start");
  await expect(page.locator("#par")).toHaveText(/^([6-9]|10)$/);
  await openDeal(app);
  await app.click("4×4", "Medium");
  await expect(app.button("Medium")).toBeFocused();
  const dealt = await app.current();
  await app.click("Start");
  await app.shows(dealt);
});

test("a size or level that has no card is in sight when it is the one chosen", async ({ app }) => {
  await app.open();
  await app.deal({ Width: "2" });
  await openDeal(app);
  await expect(app.field("Width")).toHaveValue("2");
  await expect(app.field("Size").locator("[aria-pressed=true]")).toHaveCount(0);
});

test("a typed board outlasts Escape and Back, until it is played", async ({ app, page }) => {
  const text = app.dialog.locator("textarea");
  await app.open();
  await app.more("Enter a board");
  await text.fill("8 1 3 4");
  for (const close of [() => app.keys("Escape"), () => page.goBack()]) {
    await close();
    await expect(app.dialog).toHaveCount(0);
    await app.more("Enter a board");
    await expect(text).toHaveValue("8 1 3 4");
  }
  await text.clear();
  await app.click("Try this one", "Play this board");
  await app.shows(FOURTEEN);
  await app.more("Enter a board");
  await expect(text).toHaveValue("");
});

test("with no games yet, Your games offers one, and the arrows turn its tabs", async ({ app }) => {
  await app.open();
  await app.more("Records");
  await app.dialog.getByRole("tab", { name: "Records" }).press("ArrowRight");
  await expect(app.dialog.getByRole("tab", { selected: true })).toHaveText("Recent");
  await expect(app.dialog.getByRole("tab", { name: "Recent" })).toBeFocused();
  await app.click("Play a game");
  await expect(app.board).not.toHaveAttribute("data-board", GOAL);
});

test("a replay leads back to its game in the list", async ({ app, page }) => {
  await store(page, backupOf(9, true).entries);
  await app.open();
  await app.more("Records");
  await app.click("Older games");
  await expect(app.dialog.locator(".games li")).toHaveCount(3);
  await app.dialog.locator(".opener").last().click();
  await app.click("Back to the list");
  await expect(app.dialog.locator(".opener").last()).toBeFocused();
});

test.describe("at 320 px", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("each dialog fits, with its main button in sight and no small target", async ({ app, page }) => {
    await store(page, backupOf(9, true).entries);
    await app.open(link(FOURTEEN));
    for (const [open, main] of [
      [() => openDeal(app), "Start"],
      [() => app.click("Settings")],
      [() => app.click("Settings", "Picture on the tiles"), "Done"],
      [() => app.more("Enter a board"), "Play this board"],
      [() => app.more("Records")],
      [() => app.more("Recent"), "Play a game"],
      [() => app.more("Records").then(() => app.gamesTab("backup")), "Export"],
      [() => app.open("#view=daily").then(() => page.locator("#open-calendar").click())],
    ]) {
      await open();
      await audit(page, "dialog[open] .stack button");
      if (main) await expect(app.button(main)).toBeInViewport({ ratio: 0.99 });
      expect(await app.dialog.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
      const small = await app.dialog
        .locator("button, select, summary, a, label:has(input)")
        .filter({ visible: true })
        .evaluateAll((all) => all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map(String));
      expect(small, String(open)).toEqual([]);
      await app.keys("Escape");
    }
  });

  test("the console's boards can be read, and Escape closes it", async ({ app, page }) => {
    await app.open();
    await app.command("u");
    await expect(page.locator(".transcript samp").last()).toHaveCSS("font-size", "16px");
    await expect(page.locator("#command")).toBeInViewport({ ratio: 0.99 });
    await app.command("compare");
    await expect(page.locator(".transcript")).toContainText("│ Misplaced Tiles");
    await audit(page, "#command");
    await app.keys("Escape");
    await expect(page.locator("#command")).toBeHidden();
  });
});
