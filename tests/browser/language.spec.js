// Which language the page is in, and which words it downloads.

import { expect, FOURTEEN, link, test } from "./fixtures.js";

test("a link's language lasts through other places, a reload and the next visit", async ({ app, page }) => {
  const isThai = ({ page }) => expect(page.locator("html")).toHaveAttribute("lang", "th");
  await app.open(link(FOURTEEN, "&lang=th"));
  await page.locator("#shuffle").click();
  await app.visit("lessons");
  await app.reload();
  await isThai(app);
  const next = await app.secondTab();
  await next.open();
  await isThai(next);
});

test("going Back to a link doesn't undo a later choice of language", async ({ app, page }) => {
  await app.open("#lang=th");
  await app.visit("lessons");
  await app.click("English");
  await page.goBack();
  await expect(app.button("Shuffle")).toBeVisible();
});

test("a reader downloads no words of another language, until they switch to it", async ({ app, page }) => {
  const languages = new Set();
  page.on("request", (request) => languages.add(/\/words\/(\w+)\//.exec(request.url())?.[1]));
  await app.open(link(FOURTEEN));
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("shortest");
  for (const place of ["lessons", "real", "learn", "play"]) await app.visit(place);
  expect([...languages].filter(Boolean)).toEqual(["en"]);
  await app.click("ไทย");
  await expect(page.locator("#solution h2")).toContainText("สั้นที่สุด");
});
