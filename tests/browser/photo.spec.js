// A real puzzle whose pieces show a picture.

import { audit } from "./audit.js";
import { clearArchive, countOf, expect, GOAL, NEAR, overflow, PHONE } from "./fixtures.js";
import { test } from "./photos.js";

/** Numbered by home, with the blank's in the middle. */
const CENTRED = "1 2 3/4 0 6/7 8 9";
const MIXED = "4 1 2/7 6 3/8 9 0";

test("a picture whose blank belongs in the middle is solved, with a reload at every screen", async ({ app, photo }) => {
  await app.open("#view=real");
  await photo.give({ board: MIXED });
  await app.click("Adjust the grid");
  for (const question of [
    "Fit the grid to the pieces",
    "Do you have the finished picture?",
    "Where does the blank belong?",
  ]) {
    await app.reload();
    await photo.asks(question);
    if (question.startsWith("Do you")) await expect(photo.cells.nth(8)).toHaveAttribute("aria-current");
    if (question.startsWith("Where")) {
      // Next must wait for the guess that this tap asks for.
      await photo.cells
        .first()
        .evaluate((cell) => [cell, cell.closest("section").querySelector(".primary")].map((it) => it.click()));
      await expect(photo.cells.first()).toHaveAccessibleName(/the blank/);
      await photo.asks(question);
      await photo.cells.nth(4).click();
      await photo.shows(CENTRED, MIXED);
    }
    await photo.onward();
  }
  await photo.onward();
  const halfway = await photo.obey(MIXED, 2);
  await app.reload();
  await photo.hasFaces();
  await expect(photo.screen.locator(".marked .push-arrow")).toBeVisible();
  expect(await photo.obey(halfway)).toBe(CENTRED);
  await expect(photo.screen).toContainText("SOLVED");
  await app.click("New puzzle", "Enter its numbers");
  await expect(app.button("Goal: Ordered")).toBeVisible();
});

test("Back and Forward go from screen to screen of a photo, and lose nothing", async ({ app, photo, page }) => {
  const questions = [/^Solve the puzzle/, /^Do you have the finished/, /^Where does/, /^Is this how/];
  await photo.arrange({ board: NEAR });
  for (const question of questions.toReversed().slice(1)) {
    await page.goBack();
    await photo.asks(question);
  }
  for (const question of questions.slice(1)) {
    await page.goForward();
    await photo.asks(question);
  }
  await photo.shows(GOAL, NEAR);
  await app.click("Yes, this is the picture");
  await photo.hasFaces();
});

test("a guess is shown as one, with its shifts, and another home for the blank loses no swap", async ({
  app,
  photo,
}) => {
  await photo.arrange({ board: NEAR });
  await expect(photo.screen.locator("[data-doubtful]")).toHaveCount(8);
  const [board, guessed] = [
    app.page.locator("#real-board"),
    await app.page.locator("#real-board").getAttribute("data-board"),
  ];
  await expect(board).toHaveAttribute("data-guess", "A guess");
  await photo.screen.locator(".shifts button").nth(1).click();
  await expect(board).not.toHaveAttribute("data-board", guessed);
  await photo.screen.locator(".shifts button").first().click();
  for (const cell of [0, 1]) await photo.cells.nth(cell).click();
  await app.click("Previous screen");
  await photo.cells.first().click();
  await expect(photo.cells.first()).toHaveAccessibleName(/the blank/);
  await photo.cells.last().click();
  await photo.shows("2 1 3/4 5 6/7 8 0", NEAR);
});

test("the finished picture places an oblong board, and I'm lost takes a new photo or swaps", async ({ app, photo }) => {
  const [start, finished, astray] = [
    "5 1 2 3/9 6 7 8/10 11 12 0",
    "1 2 3 0/5 6 7 8/9 10 11 12",
    "1 6 2 3/5 0 7 8/9 10 11 12",
  ];
  await photo.arrange({ board: start }, finished);
  await photo.shows(finished, start);
  await photo.onward();
  const stands = await photo.obey(start, 1);
  await app.click("I'm lost");
  await photo.shows(stands, start);
  await photo.give({ board: astray, turn: 0.2 });
  await photo.shows(astray, start);
  for (const cell of [5, 4]) await photo.cells.nth(cell).click();
  await photo.onward();
  expect(await photo.obey("1 6 2 3/0 5 7 8/9 10 11 12")).toBe(finished);
});

test("two pieces of plain sky are swapped only once the picture is confirmed", async ({ app, photo }) => {
  await photo.arrange({ board: NEAR, plain: [1, 2] }, GOAL);
  await expect(photo.screen.locator("[data-doubtful]")).toHaveCount(2);
  // The two may have been matched either way round, and are now put the wrong way.
  if (
    await photo.screen
      .locator(".tile")
      .first()
      .getAttribute("aria-label")
      .then((it) => it.endsWith("row 1, column 1, doubtful"))
  )
    for (const cell of [0, 1]) await photo.cells.nth(cell).click();
  await app.button("Follow along").dblclick();
  await expect(photo.verdict).toContainText("first check that no others are mixed up");
  await app.click("Every piece is right");
  await expect(photo.verdict).toContainText("Two pieces look alike");
  expect(await photo.obey(NEAR)).toBe(GOAL);
});

test("a second puzzle is arranged with no way to lose it, and the first can be had back", async ({ app, photo }) => {
  await photo.arrange({ board: "4 1 2/7 5 3/8 0 6" }, GOAL);
  await photo.onward();
  await app.click("Next", "I'm lost", "New puzzle");
  await photo.give({ board: NEAR });
  await photo.onward(2);
  await expect(app.button("Back to step 2")).toBeHidden();
  await photo.onward();
  await app.reload();
  await app.click("My puzzles");
  await expect(app.dialog.locator("img")).toHaveCount(2);
  await app.dialog.getByRole("button", { name: "Left at step 2" }).click();
  await app.click("Back to step 2");
  await photo.hasFaces();
});

test("a photo goes with its puzzle, or when it is cancelled, and Undo brings it back", async ({ app, photo, page }) => {
  const has = (count) => expect.poll(() => countOf(page, "photo")).toBe(count);
  await photo.arrange({ board: NEAR }, GOAL);
  await app.click("New puzzle");
  await photo.give({ board: "1 2/3 0", isNumbered: true });
  await has(3);
  await app.click("Cancel");
  await has(2);
  await app.click("My puzzles", "Delete");
  await has(0);
  await app.dialog.getByRole("button", { name: "Undo" }).click();
  await has(2);
  await app.reload();
  await app.click("My puzzles");
  await app.dialog.getByRole("button", { name: "Setting up from a photo" }).click();
  await photo.onward();
  await photo.hasFaces();
});

test("an unsolvable picture gets its likeliest mistakes before any lifting out", async ({ app, photo }) => {
  await photo.arrange({ board: "1 2 3/4 5 6/8 7 0" }, GOAL);
  await expect(photo.screen.locator(".warning")).toHaveCount(0);
  await app.click("Follow along");
  await expect(photo.screen.getByRole("button", { name: /^Swap: row/ })).toHaveCount(3);
  await expect(photo.screen.locator(".stage")).toBeInViewport({ ratio: 0.99 });
  await audit(app.page, ".suspects");
  await app.click("What can I do?");
  await expect(app.dialog.locator("li")).toHaveText([
    /where the blank belongs/,
    /Lift out .*row 3, column 1 and row 3, column 2/,
  ]);
  await audit(app.page, ".two-pieces");
  await app.click("I swapped them");
  await expect(photo.verdict).toHaveText("This board is solved already.");
});

test("corners move by drag, tap and key, under a magnifier, and Undo takes each back", async ({ app, photo, page }) => {
  await app.open("#view=real");
  await photo.give({ board: MIXED });
  await app.click("Adjust the grid");
  await expect(photo.screen.locator(".handle").first()).toBeVisible();
  const corner = app.button("Bottom right corner");
  const place = async () => {
    const { x, y, width, height } = await corner.boundingBox();
    return [x + width / 2, y + height / 2].map(Math.round);
  };
  const [x, y] = await place();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 20, y - 10, { steps: 3 });
  await expect(page.locator(".magnifier")).toBeVisible();
  await page.mouse.up();
  expect(await place()).toEqual([x - 20, y - 10]);
  await app.click("Undo");
  await page.mouse.click(x + 25, y);
  expect(await place()).toEqual([x + 25, y]);
  await app.click("Undo");
  expect(await place()).toEqual([x, y]);

  await corner.focus();
  await app.keys(...Array(25).fill("Shift+ArrowLeft"));
  await expect(page.locator(".magnifier")).toBeVisible();
  await expect(photo.verdict).toContainText("No board has this shape");
  await expect(app.button("Next")).toBeDisabled();
});

test("a pasted picture that was not read stands beside the keypad, and a dropped one is taken too", async ({
  app,
  photo,
  page,
}) => {
  await app.open("#view=real");
  const bytes = [...(await photo.draw({ board: NEAR, pixels: 400 }))];
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.jpg", { type: "image/jpeg" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, bytes);
  await app.click("It has numbers", "1", "Backspace", ..."1342675");
  await app.reload();
  await expect(page.getByRole("img", { name: "Your photo, straightened" })).toHaveCSS("background-image", /blob:/);
  await expect(page.locator("#real-board")).toHaveAttribute("data-board", NEAR);
  // Under a name that says it is text.
  await app.drop(page.locator("#real"), bytes);
  await photo.asks("Do you have the finished picture?");
  await page.keyboard.press("Control+z");
  await expect(page.locator("#real-board")).toHaveAttribute("data-board", NEAR);
});

test("a file that is no picture, past the limits or of another puzzle is told apart", async ({ photo }) => {
  await photo.arrange({ board: NEAR });
  const vast = Buffer.from(
    "GIF89a\xe0\x2e\xe0\x2e\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;",
    "latin1",
  );
  for (const [buffer, cause] of [
    [Buffer.from("1 2 3"), "isn't a picture"],
    [Buffer.alloc(0), "isn't a picture"],
    [vast, "is over the limit of 120 megapixels"],
  ]) {
    const name = `<b>${buffer.length}.jpg`;
    await photo.input().setInputFiles({ name, mimeType: "image/jpeg", buffer });
    await expect(photo.verdict).toContainText(`“${name}” ${cause}`);
  }
  await photo.screen.evaluate((screen) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(40_000_001)], "heavy.jpg"));
    screen.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(photo.verdict).toContainText("“heavy.jpg” is over the limit of 40 MB");
  await photo.shows(GOAL, NEAR);

  await photo.give({ board: GOAL, plain: [1, 2, 3, 4, 5, 6, 7, 8] });
  await photo.onward();
  await expect(photo.verdict).toContainText("Most pieces weren't found");
});

test("a backup carries the pictures if it is asked to, and without them the steps still make sense", async ({
  app,
  photo,
  page,
}) => {
  await photo.arrange({ board: NEAR });
  await photo.onward();
  await app.visit("play");
  await app.more("Records");
  expect(await app.download("Export")).not.toContain("jpeg");
  await expect(app.dialog).toContainText("Your 1 photo is not in it.");
  await app.field("Put my 1 photo in the file").check();
  const backup = await app.download("Export");
  await clearArchive(page);
  await app.open("#view=real");
  await app.reload();
  await expect(photo.screen).toContainText("no longer has the picture");
  await expect(photo.screen.locator(".push-arrow")).toBeVisible();

  await app.visit("play");
  await app.more("Records");
  await app.importText(backup);
  await expect(app.dialog).toContainText("Imported");
  await app.open("#view=real");
  await photo.hasFaces();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("wide pieces are found, and leave a blank as wide and room for three pushes", async ({ app, photo }) => {
    await photo.arrange({ board: MIXED, aspect: 16 / 9, turn: 0 }, CENTRED);
    await photo.shows(CENTRED, MIXED);
    await photo.onward();
    await photo.hasFaces();
    const { width, height } = await photo.screen.locator(".blank svg").boundingBox();
    expect(width / height).toBeCloseTo(16 / 9, 0);
    // Thai's word for "Then" is longer, and leaves less room.
    for (const language of ["en", "th"]) {
      await app.open(`#view=real&lang=${language}`);
      await expect(app.page.locator("html")).toHaveAttribute("lang", language);
      await photo.hasFaces();
      await expect(photo.screen.locator(".coming .thumb").nth(2)).toBeInViewport({ ratio: 0.99 });
      await expect(photo.screen.locator(".coming .thumb").nth(3)).not.toBeInViewport();
    }
  });
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the image work is fetched only for a picture, and works offline", async ({ app, photo, page, context }) => {
    test.skip(process.env.SITE === ".", "only a built site has a service worker");
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await app.open("#view=real");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(asked.filter((url) => /vision|photo\./.test(url))).toEqual([]);
    await context.setOffline(true);
    await app.reload();
    await photo.give({ board: NEAR });
    await photo.onward(3);
    await photo.hasFaces();
    expect(asked.filter((url) => !url.replace("blob:", "").startsWith(app.url))).toEqual([]);
  });
});

for (const [language, colorScheme] of [
  ["en", "light"],
  ["th", "dark"],
]) {
  test.describe(`on a phone, in ${language}`, () => {
    test.use({ ...PHONE, colorScheme, reducedMotion: "reduce" });

    test("each screen fits, and axe finds nothing", async ({ app, photo, page }) => {
      await app.open(`#view=real&lang=${language}`);
      await photo.give({ board: MIXED });
      const adjust = () => photo.screen.locator(".minor .plain").first().click();
      const finish = () => photo.give({ board: CENTRED });
      const onward = () => photo.onward();
      for (const step of [adjust, onward, onward, onward, finish, onward]) {
        await step();
        await audit(page, "#real .stage");
        for (const part of [".stage", ".primary:visible"])
          await expect(photo.screen.locator(part)).toBeInViewport({ ratio: 0.99 });
        expect(await overflow(page)).toBeLessThanOrEqual(0);
      }
    });
  });
}
