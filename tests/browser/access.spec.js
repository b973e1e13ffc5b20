// Languages, the keyboard, screen readers, and axe on every view.

import { audit } from "./audit.js";
import { expect, FIFTEEN, FOURTEEN, link, NEAR, PHONE, test } from "./fixtures.js";

for (const [language, colorScheme, device] of [
  ["en", "light", {}],
  ["th", "dark", { ...PHONE, viewport: { width: 320, height: 568 } }],
]) {
  test.describe(`${language}, ${colorScheme}, ${device.isMobile ? "phone" : "desktop"}`, () => {
    test.use({ colorScheme, reducedMotion: "reduce", ...device });

    test("axe finds nothing in any view, and no text is missing", async ({ app, page }) => {
      const check = (ready) => audit(page, ready);
      const click = (selector) => page.locator(selector).filter({ visible: true }).last().click();
      await app.open(link("2 8 3/1 6 4/7 0 5", `&lang=${language}`));
      await click("#more");
      await check("#menu");
      await click("#open-commands");
      await check("#command");
      await click("#more");
      await click("#enter");
      await app.dialog.locator("textarea").fill("283164705");
      await check(".entered button");
      await page.keyboard.press("Escape");
      for (const opener of ["#settings", "#deal"]) {
        await click(opener);
        await check("dialog [aria-pressed]");
        await page.keyboard.press("Escape");
      }

      await app.open(link(FOURTEEN, `&lang=${language}`));
      await click("#compare");
      await check("#comparison table");
      await click("#solve");
      await check(".path");
      await click("#solution .details .row > button");
      await check("#real .board");
      await app.open(link("2 8 3/1 6 4/7 0 5", `&view=real&lang=${language}`));
      await check("#real .keypad");
      await click(".to-my-puzzles");
      await click(".my-puzzles .square");
      await check(".undo-line button");
      await page.keyboard.press("Escape");
      await app.open(link(NEAR, `&lang=${language}`));
      await app.board.focus();
      await app.keys("Left", "Right", "Down", "Down", "Right");
      await check("#win h2");
      await page.locator("#open-records").dispatchEvent("click");
      await check(".games");
      await click(".games .opener");
      await check(".replaying");
      await page.keyboard.press("Escape");
      await click("#win .row button:nth-child(3)");
      await check("#review .chart");
      await click("#review header button");
      if (device.isMobile) await click(".reveal button");
      await click("#more");
      await click("#your-games");
      await check(".recent li");
      await page.keyboard.press("Escape");
      await click("#daily");
      await app.keys("Up", "Down", "p");
      await check("#continue");
      await click("#open-calendar");
      await check(".calendar td button");
      await page.keyboard.press("Escape");
      await app.open(link(FIFTEEN, `&lang=${language}`));
      for (const asking of ["#hint", ".asking"]) await click(asking);
      await check(".marks .way");
      await app.open(`#view=lessons&lang=${language}`);
      for (const lesson of [4, 8]) {
        await check(".course");
        await click(`#lessons li:nth-child(${lesson}) button`);
        await click("#likeliest");
        await check("#lessons .speech");
        await click(".brief button");
      }
      await app.open(`#view=learn&step=3&lang=${language}`);
      await click(".controls .primary");
      await check("#sentence");
      if (device.isMobile) await click(".panel-tabs > :nth-child(2)");
      await check("#open-list li");
      for (const [tab, text, ready] of [
        ["methods", null, ".bars li"],
        ["experiment", [], ".series"],
        ["heuristics", null, ".dot"],
        ["check", [NEAR, "DDL"], ".replay"],
        ["teachers", [`A,${NEAR},DDR`], "tbody"],
      ]) {
        await click(`.tabs [value=${tab}]`);
        if (tab === "teachers") await click(".classroom .primary + button");
        if (tab === "experiment") await page.locator("[type=number]").filter({ visible: true }).first().fill("1");
        for (const [index, value] of (text ?? []).entries())
          await page.locator("form textarea").filter({ visible: true }).nth(index).fill(value);
        if (text) await click("[type=submit]");
        // Its buttons float over a long result, which can be scrolled from under them.
        if (tab === "teachers") await page.locator(".classroom tbody").evaluate(() => scrollTo(0, 1e5));
        await check(ready);
      }
    });
  });
}

test.describe("in a Thai browser", () => {
  test.use({ locale: "th-TH" });

  test("the page and its errors are Thai, until English is chosen", async ({ app, page }) => {
    await app.open("#board=1,2,3/4,5,5/6,8,0");
    await expect(app.notice).toContainText("แผ่น 5 ซ้ำกัน และขาดแผ่น 7");
    await app.command("x");
    await expect(page.locator(".transcript")).toContainText("Invalid command");
    await app.open("#board=1,2,3/4,5,5/6,0,8");
    await app.click("English");
    await expect(app.notice).toContainText("Tile 5 appears twice");
    await app.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("moves and results are announced, and focus is never lost", async ({ app, page }) => {
  await app.open(link("2 8 3/1 6 4/7 0 5"));
  await app.button("Aim for Spiral").press("Enter");
  await expect(app.board).toBeFocused();
  await expect(app.board).toHaveAccessibleName("Board: 2, 8, 3; 1, 6, 4; 7, blank, 5");
  await app.keys("Up");
  await expect(page.locator("#announcer")).toHaveText("Tile 6 down. Blank in row 2, column 2.");
  await app.button("Settings").press("Enter");
  await app.dialog.press("Escape");
  await expect(app.button("Settings")).toBeFocused();
  await app.keys("Up", "Left", "Down", "Right");
  await expect(page.locator("#announcer")).toContainText("Solved in 5 moves");
});

test("reduced motion and forced colours are respected", async ({ app, page }) => {
  await app.open();
  await expect(app.tile(1)).toHaveCSS("transition-duration", "0.1s");
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  await expect(app.tile(1)).toHaveCSS("transition-duration", "0s");
  await expect(app.tile(1).locator("span")).toHaveCSS("border-top-style", "solid");
});
