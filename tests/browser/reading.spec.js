// A real puzzle whose numbers are read from a picture.

import { audit } from "./audit.js";
import { expect, overflow, PHONE } from "./fixtures.js";
import { test } from "./photos.js";

const EASY = "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12";
const numbered = (board, rest) => ({ board, isNumbered: true, ...rest });
const reads = (page, board) => expect(page.locator("#real-board")).toHaveAttribute("data-board", board);
const doubtful = (page) => page.locator("#real-board [data-doubtful]");

test("a photo on its side is one tap from its first push, and I'm lost reads another", async ({ app, photo, page }) => {
  await app.open("#view=real");
  await photo.give(numbered(EASY, { turn: 1.4 }));
  await reads(page, EASY);
  await expect(doubtful(page)).toHaveCount(0);
  await expect(page.getByRole("img", { name: "Your photo, straightened" })).toHaveCSS("background-image", /blob:/);
  await app.click("Solve");
  await expect(page.locator(".order")).toHaveText("Slide 7 up ↑");

  await app.click("Next", "I'm lost");
  const astray = "1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12";
  await photo.give(numbered(astray));
  await reads(page, astray);
  await app.click("Solve", "My puzzles");
  await expect(app.dialog.locator("li")).toHaveCount(1);
});

test("a doubtful tile shows its piece, outlasts a reload, and is put right in two taps", async ({
  app,
  photo,
  page,
}) => {
  await app.open("#view=real");
  await photo.give(numbered(EASY, { plain: [1, 2] }));
  await app.reload();
  await expect(doubtful(page).first().locator("span")).toHaveCSS("background-image", /blob:/);
  await expect(photo.cells.first()).toHaveAttribute("data-doubtful");
  for (const cell of [0, 1]) {
    await photo.cells.nth(cell).click();
    await app.click(String(cell + 1));
  }
  await reads(page, EASY);
  await expect(photo.cells.nth(1)).not.toHaveAttribute("data-doubtful");
  await app.click("Undo");
  await expect(photo.cells.nth(1)).toHaveAttribute("data-doubtful");
});

test("an unsolvable reading asks about a pair before it speaks of lifting out", async ({ app, photo, page }) => {
  await app.open("#view=real");
  await photo.give(numbered("1 2 3/4 5 6/8 7 0"));
  await expect(doubtful(page)).toHaveCount(2);
  await expect(app.button("What can I do?")).toBeHidden();
  await page.locator(".doubt .key").first().click();
  await reads(page, "1 2 3/4 5 6/8 7 0");
  await app.click("What can I do?");
  await expect(app.dialog).toContainText("lift out tiles");
});

test("a puzzle that skips a number is read so, and its grid is there on request", async ({ app, photo, page }) => {
  await app.open("#view=real");
  await photo.give(numbered("4 1 2/7 6 3/8 9 0"));
  await reads(page, "4 1 2/7 6 3/8 9 0");
  // So few puzzles skip a number that even a plain 9 may be asked about.
  if (await page.locator(".doubt").isVisible()) await app.click("9");
  await expect(photo.verdict).toContainText("It has no 5");
  await app.click("Adjust the grid");
  await expect(photo.screen.locator(".handle")).toHaveCount(4);
  await app.click("Previous screen");
  await reads(page, "4 1 2/7 6 3/8 9 0");
  await app.click("It's a picture");
  await photo.asks("Do you have the finished picture?");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a 10×10 is read, with its way on in sight, and the arrow hides no number", async ({ app, photo, page }) => {
    const tiles = Array.from({ length: 100 }, (_, cell) => (cell + 1) % 100);
    tiles.splice(96, 0, tiles.pop());
    const board = Array.from({ length: 10 }, (_, row) => tiles.slice(row * 10, row * 10 + 10).join(" ")).join("/");
    await app.open("#view=real");
    await photo.give(numbered(board, { pixels: 1400 }));
    await reads(page, board);
    await expect(app.button("Solve")).toBeInViewport();
    await app.click("Solve");
    const [arrow, blank] = await Promise.all(
      [".push-arrow", "#real-board .blank"].map((it) => page.locator(it).boundingBox()),
    );
    for (const side of ["x", "y", "width"]) expect(Math.abs(arrow[side] - blank[side])).toBeLessThan(3);
  });

  test("a question about a tile fits in Thai, and axe finds nothing", async ({ app, photo, page }) => {
    await app.open("#view=real&lang=th");
    await photo.give(numbered("1 2 3/4 5 6/8 7 0"));
    await expect(page.locator(".doubt")).toBeInViewport({ ratio: 0.99 });
    await audit(page, ".doubt");
    expect(await overflow(page)).toBeLessThanOrEqual(0);
  });
});
