// Seeded random actions, at any speed. ACTIONS and SEED change the run; RELOADS=0 keeps one page
// throughout, so that a leak would add up.

import { expect, FIFTEEN, FOURTEEN, library, link, NEAR, reversed, test } from "./fixtures.js";

const ACTIONS = Number(process.env.ACTIONS ?? 400);
const RELOADS = process.env.RELOADS !== "0";

const loaded = library();
let seed = Number(process.env.SEED ?? 1);
function below(end) {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % end;
}
const pick = (items) => items[below(items.length)];

const LINKS = [
  link(NEAR),
  link(FOURTEEN),
  link(FIFTEEN),
  link(reversed(5)),
  link("2 8 3/1 6 4/7 0 5"),
  link("3 1/2 0", "&goal=spiral"),
  link(FOURTEEN, "&view=learn&step=7"),
  "#view=learn&tab=methods",
  link(FOURTEEN, "&view=real"),
  "#view=daily",
  "#view=lessons",
  "#view=play",
  "#view=play",
  "#lang=th",
  "#lang=en",
];
const SCRAPS = [
  "#",
  "&",
  "=",
  "board=",
  "goal=",
  "view=learn",
  "tab=",
  "step=",
  "algorithm=",
  "heuristic=",
  "lang=",
  "__proto__",
  "1,2/3,0",
  "9",
  "/",
  "%",
  "%00",
  "-1",
  "1e99",
  "<img src=x>",
  "๑",
];

/** Uses whichever visible control the number falls on, as a finger would. */
function useControl([selector, number]) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll(selector)].filter(
    (control) =>
      control.checkVisibility() && !control.closest("[inert]") && !/Save|Export|บันทึก|ส่งออก/.test(control.textContent),
  );
  const control = controls[number % controls.length];
  if (!(control instanceof HTMLSelectElement)) return control?.click();
  const options = [...control.options].filter((option) => !option.disabled);
  control.value = options[number % options.length].value;
  control.dispatchEvent(new Event("change"));
}

/** The screen, and the game that the tab saves as it is hidden. */
function look() {
  document.dispatchEvent(new Event("visibilitychange"));
  const find = (selector) => document.querySelector(selector);
  const { board } = find("#board").dataset;
  const rows = board.split("/").map((row) => row.split(" ").fill(0));
  for (const tile of document.querySelectorAll("#board [data-tile]"))
    rows[tile.style.getPropertyValue("--y")][tile.style.getPropertyValue("--x")] = tile.textContent;
  return {
    saved: sessionStorage["eight-puzzle:game"],
    step: find("#solution .player:not([hidden]) [type=range]")?.valueAsNumber,
    showsWin: find("#win") && !find("#win").hidden,
    shown: [
      rows.map((row) => row.join(" ")).join("/"),
      board,
      Number(find("#move-count").textContent.replace(",", "")),
      find("#status.solved") !== null,
      !find("#warning").hidden,
    ],
  };
}

async function expectScreenToMatch(page, label) {
  const { saved, step, showsWin, shown } = await page.evaluate(look);
  const game = new (await loaded).internal.Game();
  if (saved) game.load(saved);
  const { position, moveCount, isSolved, win, routePosition } = game.view();
  game.free();
  expect(shown, label).toEqual([position.board, position.board, moveCount, isSolved, !!position.unsolvable]);
  // At the first win, its code may still be on its way.
  if (showsWin !== null) expect(showsWin, label).toBe(!!win);
  else if (win) await expect(page.locator("#win:not([hidden])"), label).toHaveCount(1);
  if (step !== undefined) expect(step, label).toBe(routePosition);
}

test("after any action the screen matches the state", async ({ app, page, context }) => {
  test.setTimeout(60_000 + ACTIONS * 200);
  const use = (selector) => page.evaluate(useControl, [selector, below(9973)]);
  const go = (hash) => page.evaluate((hash) => location.replace(hash), hash);
  const actions = [
    [8, () => app.keys(pick(["Up", "Down", "Left", "Right", "w", "a", "s", "d", "Control+z", "Control+Shift+Z"]))],
    [3, () => use("#board [data-tile]")],
    [4, () => use("#solve, #hint, #undo, .activity button")],
    [7, () => use("button:not(.tile), summary, nav a")],
    [2, () => use("select")],
    [2, () => page.keyboard.press("Escape")],
    [2, () => go(pick(LINKS))],
    [1, () => go(`#${Array.from({ length: 6 }, () => pick(SCRAPS)).join("")}`)],
    [1, () => page.waitForTimeout(below(200))],
    [1, () => RELOADS && below(3) === 0 && app.reload()],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  const session = await context.newCDPSession(page);
  const heaps = [];
  await app.open();
  for (let done = 1; done <= ACTIONS; done++) {
    await pick(actions)();
    await expectScreenToMatch(page, `action ${done}`);
    if (done % 1000 !== 0) continue;
    await session.send("HeapProfiler.collectGarbage");
    heaps.push((await session.send("Runtime.getHeapUsage")).usedSize);
    console.log(done, "actions:", heaps.at(-1), "bytes,", await session.send("Memory.getDOMCounters"));
  }
  if (heaps.length > 2) expect(heaps.at(-1)).toBeLessThan(heaps[1] * 1.5);
});
