// The settings for speed-solvers.

import { audit } from "./audit.js";
import { expect, FIFTEEN, FOURTEEN, GOAL, link, NEAR, PHONE, settings, test } from "./fixtures.js";

/** Opens a board, and gives the middle of each of its cells. */
async function open(app, board) {
  await Promise.all([app.open(link(board)), app.page.waitForResponse(/speed\.js/)]);
  await expect(app.tile(1)).toHaveAttribute("style", /--band/);
  const { x, y, width } = await app.board.boundingBox();
  return ([column, row]) => ({ x: x + (width * (column + 0.5)) / 3, y: y + (width * (row + 0.5)) / 3 });
}

test("hovering slides each tile on the way, however fast the mouse", async ({ app, page }) => {
  await settings(page, { hover: "on" });
  const middle = await open(app, NEAR);
  const hover = (...cell) => page.mouse.move(middle(cell).x, middle(cell).y);
  await hover(1, 0);
  await hover(1, 2);
  await hover(1.3, 2);
  await app.shows("1 2 3/4 5 6/7 0 8");
  await app.keys("p");
  await hover(0, 2);
  await hover(1, 2);
  await app.keys("p");
  // One stroke that crosses a row and a column.
  await hover(0, 1.2);
  await app.shows("1 2 3/0 5 6/4 7 8");
  await hover(0, 2);
  await hover(2, 2);
  await hover(2, 1);
  await app.shows(GOAL);
  await expect(app.moves).toHaveText("7");
});

test("Space deals, but still presses a button that was tabbed to", async ({ app, page }) => {
  await app.open(link(NEAR));
  await app.keys("Space");
  await app.shows(NEAR);
  await app.click("Settings");
  await app.dialog.getByText("For speed-solvers").click();
  await app.field("Space deals the next board").check();
  await expect(app.tile(1)).toHaveAttribute("style", /--band/);
  await app.keys("Escape", "Space");
  await expect(page.locator("#par")).toHaveText(/^([6-9]|10)$/);
  await app.solveByHand();
  await app.keys("Space");
  await expect(app.moves).toHaveText("0");
  const dealt = await app.current();
  await app.keys("Tab", "Tab", "Space");
  await expect(app.board.locator(".marked")).toBeVisible();
  await app.shows(dealt);
});

test("colours follow the size and the goal, and differ by more than hue", async ({ app, page }) => {
  await settings(page, { colours: "fringe" });
  const bands = () =>
    app.board.locator(".tile").evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.band).join(""));
  await open(app, FOURTEEN);
  expect(await bands()).toBe("00001101");
  await app.open(link("1 0 2/3 4 5/6 7 8", "&goal=blank-first"));
  await expect.poll(bands).toBe("10110000");
  await app.open(link(FIFTEEN));
  await app.setting("Colours", "rows");
  expect(await bands()).toBe("000011112222333");
  const dots = (tile) =>
    app
      .tile(tile)
      .locator("b")
      .evaluate((b) => Number.parseFloat(getComputedStyle(b, "::after").width));
  expect(Math.round((await dots(13)) / (await dots(1)))).toBe(4);
  await audit(page, "[data-band]");
  await app.setting("Colours", "home");
  expect(await bands()).toBe("");
});

test("a band's numbers are white on a dark tile and dark on a light one, with a picture too", async ({ app, page }) => {
  await settings(page, { colours: "rows" });
  await open(app, NEAR);
  const ink = (tile) => app.tile(tile).locator("b");
  for (const picture of ["Numbers", "Koi"]) {
    await app.click("Settings", "Picture on the tiles", picture, "Done");
    await expect(ink(1)).toHaveCSS("color", "rgb(255, 255, 255)");
    await expect(ink(4)).toHaveCSS("color", "rgb(58, 38, 22)");
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const fingers = async (page) => {
    const session = await page.context().newCDPSession(page);
    return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };

  test("one finger moves the tiles along its path, and a tap still counts once", async ({ app, page }) => {
    await settings(page, { trace: "on" });
    const [middle, touch] = [await open(app, "1 2 3/4 5 0/7 8 6"), await fingers(page)];
    await app.tile(3).tap();
    await expect(app.moves).toHaveText("1");
    await touch("touchStart", middle([2, 0]));
    for (const cell of [
      [0, 0],
      [0, 2],
      [1, 2],
    ])
      await touch("touchMove", middle(cell));
    await touch("touchEnd");
    await app.shows("4 1 2/7 5 3/8 0 6");
  });

  test("taps by two thumbs all count, on tiles that are still sliding", async ({ app, page }) => {
    await settings(page, { slide: "200", colours: "rows" });
    const [middle, touch] = [await open(app, NEAR), await fingers(page)];
    const [first, second, third] = [
      [1, 1],
      [1, 0],
      [0, 0],
    ].map((cell, id) => ({ ...middle(cell), id }));
    await touch("touchStart", first);
    await touch("touchStart", first, second);
    await touch("touchEnd");
    await touch("touchStart", third);
    await touch("touchEnd");
    await expect(app.moves).toHaveText("3");
    await app.shows("0 1 3/4 2 6/7 5 8");
  });
});
