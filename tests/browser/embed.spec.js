// <sliding-puzzle> and the explorer's iframe, in a page of another origin.

import { createServer } from "node:http";
import { audit } from "./audit.js";
import { test as base, expect, FOURTEEN, GOAL, link, NEAR } from "./fixtures.js";

const test = base.extend({
  /** Opens a page with this body, on a port of its own. It notes every event of ours, and every key that reaches it. */
  host: async ({ page, site, app: _failsOnErrors }, use) => {
    let html = "";
    const server = createServer((request, response) =>
      request.url === "/" ? response.setHeader("Content-Type", "text/html").end(html) : response.writeHead(404).end(),
    );
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    await use((body, script = `<script type="module" src="${site}sliding-puzzle.js"></script>`) => {
      html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><script>
        window.heard = [];
        for (const name of ["puzzle-move", "puzzle-solved", "keydown"])
          addEventListener(name, (event) => heard.push([name, event.target.id, event.key ?? event.detail]));
        </script>${script}${body}`;
      return page.goto(`http://127.0.0.1:${server.address().port}/`);
    });
    server.close().closeAllConnections();
  },
});

const heard = (page) => page.evaluate(() => window.heard.splice(0));
const boardOf = (puzzle) => expect.poll(() => puzzle.evaluate((puzzle) => puzzle.board));
const press = (puzzle, name) => puzzle.getByRole("button", { name, exact: true }).click();

test("two play apart, take keys only when focused, report a win, and store nothing", async ({ page, app, host }) => {
  const bytes = [];
  page.on("response", (response) => response.url().endsWith(".wasm") && bytes.push(response.url()));
  await host(
    `<sliding-puzzle id="a" board="${NEAR}" controls></sliding-puzzle><sliding-puzzle id="b" board="${FOURTEEN}">`,
  );
  const [a, b] = [page.locator("#a"), page.locator("#b")];
  await boardOf(a).toBe(NEAR);
  await app.keys("Down");
  expect(await heard(page)).toEqual([["keydown", "", "ArrowDown"]]);

  await a.locator('[data-tile="2"]').click();
  await app.keys("s", "Control+z", "Down", "Right", "Left");
  expect((await heard(page)).filter(([, , key]) => key !== "Control")).toEqual([
    ["puzzle-move", "a", { board: "1 2 3/4 0 6/7 5 8", moves: 1 }],
    ["puzzle-move", "a", { board: "1 2 3/4 5 6/7 0 8", moves: 2 }],
    ["puzzle-move", "a", { board: "1 2 3/4 0 6/7 5 8", moves: 1 }],
    ["puzzle-move", "a", { board: "1 2 3/4 5 6/7 0 8", moves: 2 }],
    ["puzzle-move", "a", { board: GOAL, moves: 3 }],
    ["puzzle-solved", "a", { board: GOAL, moves: 3, helped: false }],
  ]);
  await boardOf(b).toBe(FOURTEEN);
  await press(a, "Shuffle");
  await expect(a).toContainText("Not solved");
  expect(bytes).toEqual([expect.stringContaining("/game/")]);
  await audit(page, "#a");
});

test("Hint and Solve fetch the solver, and a win with them says so", async ({ page, host }) => {
  await host(`<sliding-puzzle id="a" board="${NEAR}" controls="hint, solve restart"></sliding-puzzle>`);
  const a = page.locator("#a");
  await press(a, "Hint");
  await expect(a.getByRole("status")).toHaveText("Slide 2 up. 3 moves to go.");
  await expect(a.locator(".marked")).toHaveText("2");
  await page.keyboard.type("ssd");
  expect((await heard(page)).at(-1)).toEqual(["puzzle-solved", "a", { board: GOAL, moves: 3, helped: true }]);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const name of ["Restart", "Solve"]) await press(a, name);
  await expect(a).toContainText("1 move");
  await press(a, "Stop");
  await page.clock.runFor(2000);
  await expect(a).toContainText("1 move");
  await press(a, "Solve");
  await expect(a).toContainText("2 moves");
  await page.clock.runFor(2000);
  expect((await heard(page)).filter(([name]) => name === "puzzle-solved")).toEqual([
    ["puzzle-solved", "a", { board: GOAL, moves: 3, helped: true }],
  ]);
  expect(
    await page.evaluate(async () => [localStorage.length, sessionStorage.length, await indexedDB.databases()]),
  ).toEqual([0, 0, []]);
});

test("a script may set the board, even before the element is defined, and restyle it without losing the game", async ({
  page,
  host,
}) => {
  await host(`<sliding-puzzle id="a" size="5"></sliding-puzzle><script>a.board = "103426758";</script>`);
  const a = page.locator("#a");
  await boardOf(a).toBe(NEAR);
  await a.locator('[data-tile="2"]').click();
  await a.evaluate((a) => {
    a.lang = "th";
    a.setAttribute("controls", "undo");
    a.style.setProperty("--puzzle-tile", "rgb(1, 2, 3)");
    document.body.prepend(a);
  });
  await expect(a).toContainText("1 ตา");
  await expect(a.getByRole("application")).toHaveAccessibleName(/^กระดาน: 1, 2, 3; 4, ช่องว่าง/);
  await expect(a.locator('[data-tile="8"] span')).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await heard(page);
  const set = (board) => a.evaluate((a, board) => Object.assign(a, { board }).board, board);
  expect([await set("3 1/0 2"), await set(NEAR), await heard(page)]).toEqual(["3 1/0 2", NEAR, []]);
  await set([
    [1, 2, 3, 4, 5, 6, 7, 8],
    [9, 10, 11, 12, 13, 14, 0, 15],
  ]);
  await boardOf(a).toBe("1 2 3 4 5 6 7 8/9 10 11 12 13 14 0 15");
  await set("Start\n1 2\n3 0\nGoal\n1 2\n0 3");
  await expect(a.getByRole("img")).toHaveAccessibleName(/1, 2; ช่องว่าง, 3/);
  await a.evaluate((a) => a.setAttribute("size", "4x2") ?? a.removeAttribute("board"));
  await boardOf(a).toMatch(/^(\d ?){4}\/(\d ?){4}$/);
});

test("a bad attribute is named in the element, as text", async ({ page, host }) => {
  const cases = [
    ['board="1 2 3/4 5 5/7 8 0"', /board attribute.*Tile 5 appears twice/],
    ['board="<img src=x>"', /board attribute.*<img/],
    ['size="big"', /size attribute.*“big” is not a size/],
    ['size="11" lang="th"', /size.*2 ถึง 10/],
    [`size="4" board="${NEAR}"`, /size attribute.*says 4×4, but the board is 3×3/],
    ['goal="spirral"', /goal attribute.*spirral/],
    [`goal="1 2/3 0" board="${NEAR}"`, /goal attribute.*The goal is 2.2/],
    ['controls="hint cheat"', /controls attribute.*“cheat”/],
    ['image="missing.png"', /image attribute.*missing\.png/],
  ];
  await host(cases.map(([attributes]) => `<sliding-puzzle ${attributes}></sliding-puzzle>`).join(""));
  await expect(page.getByRole("alert")).toHaveText(cases.map(([, message]) => message));
});

test.describe("Copy embed code", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });
  const copied = async (page) => {
    await expect(page.getByText("Copied.")).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };

  test("in Play gives the board and its goal", async ({ app, page, host }) => {
    await app.open(link("2 8 3/1 6 4/7 0 5", "&goal=spiral"));
    await app.more("Copy embed code");
    await host("", await copied(page));
    const puzzle = page.locator("sliding-puzzle");
    await press(puzzle, "Hint");
    await expect(puzzle.getByRole("status")).toContainText("5 moves to go");
    await expect(puzzle.getByRole("img")).toHaveText("12384765");
  });

  test("in Play, on the goal, gives a shuffled board of that size", async ({ app, page, host }) => {
    await app.open(link("1 2 3 4/5 6 7 0"));
    await app.more("Copy embed code");
    await host("", await copied(page));
    await boardOf(page.locator("sliding-puzzle")).toMatch(/^(?!1 2 3 4\/5 6 7 0)(\d ?){4}\/(\d ?){4}$/);
  });

  test("in Learn gives just the explorer, which fits its frame and stores nothing", async ({ app, page, host }) => {
    await app.open(link("7 2 4/5 0 6/8 3 1", "&view=learn&heuristic=sum(dx%2Bdy)&step=5"));
    await expect(page.locator("#open-list li").first()).toBeVisible();
    await app.click("Copy embed code");
    const code = await copied(page);
    await page.goto("about:blank");
    const session = await page.context().newCDPSession(page);
    await session.send("Storage.clearDataForOrigin", { origin: new URL(app.url).origin, storageTypes: "all" });
    await host(code, "");
    const frame = page.frames()[1];
    await expect(frame.locator(".count")).toHaveText("5 / 100");
    await frame.locator("#subject-summary").click();
    await frame.getByLabel("Heuristic", { exact: true }).selectOption("manhattan");
    await frame.locator("#subject-summary").click();
    await expect(frame.locator(".count")).toHaveText("3 / 100");
    await frame.getByRole("button", { name: "Step forward" }).click();
    await app.keys("Right");
    await expect(frame.locator(".count")).toHaveText("5 / 100");
    for (const part of ["#sentence", ".family", ".tree canvas", ".controls"])
      await expect(frame.locator(part)).toBeInViewport({ ratio: 0.99 });
    await expect(frame.locator(".top")).toBeHidden();
    await expect(frame.getByRole("link", { name: "Full page" })).toHaveAttribute("href", /view=learn.*step=5/);
    const left = async () => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth, scrollHeight, localStorage.length + (await indexedDB.databases()).length];
    };
    expect(await frame.evaluate(left)).toEqual([730, 420, 0]);
  });
});
