// Play under a speed-solver's hands: real input at 20 moves a second, and 10,000 records.

import { quantile, seededBoards } from "./native.js";

/** @import { Browser, Page } from "@playwright/test" */

const MOVES = 400;
const MS_A_MOVE = 50;
const GAMES = 10_000;
const SPEEDY = { version: 1, timer: "hundredths", colours: "fringe", sound: "on", hover: "on", trace: "on" };

/**
 * A visit with a speed-solver's settings, to a board whose blank is in the top row.
 * @param {Browser} browser
 * @param {string} url
 * @param {number} side
 */
async function visit(browser, url, side) {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en", hasTouch: true });
  await page.addInitScript((text) => localStorage.setItem("eight-puzzle:settings", text), JSON.stringify(SPEEDY));
  const boards = seededBoards(side, 40).split("\n");
  await page.goto(`${url}dist/#board=${boards.find((board) => /^[^/]*\b0\b/.test(board))}`);
  await page.locator("[data-band]").first().waitFor();
  return page;
}

/**
 * Notes, for each move, how long the browser took to deliver its event, how many frames began between that
 * and the board's change, and the time from delivery to the end of the first frame that has the change.
 */
function watchMoves() {
  const board = /** @type {HTMLElement} */ (document.getElementById("board"));
  /** @type {{ delivery: number, milliseconds: number, framesMissed: number }[]} */
  const moves = [];
  let [frames, input] = [0, { delivery: 0, at: 0, frames: 0 }];
  const count = () => {
    frames++;
    requestAnimationFrame(count);
  };
  count();
  for (const type of ["keydown", "pointermove"])
    addEventListener(
      type,
      ({ timeStamp }) => (input = { delivery: performance.now() - timeStamp, at: performance.now(), frames }),
      { capture: true },
    );
  new MutationObserver((changes) => {
    if (changes.every(({ oldValue }) => oldValue === board.dataset.board)) return;
    const [{ at, delivery }, framesMissed] = [input, frames - input.frames];
    requestAnimationFrame(() =>
      setTimeout(() => moves.push({ delivery, milliseconds: performance.now() - at, framesMissed })),
    );
  }).observe(board, { attributeFilter: ["data-board"], attributeOldValue: true });
  return moves;
}

/**
 * Moves the blank down and up, by the browser's own input and on time, whether or not the page has answered.
 * @param {Page} page
 * @param {"keys" | "hover" | "finger"} by
 */
async function moveFast(page, by) {
  const session = await page.context().newCDPSession(page);
  const { x, y, width } = (await page.locator("#board .blank").boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const middle = (/** @type {number} */ row) => ({ x: x + width / 2, y: y + width * (row + 0.5) });
  /** @type {Record<typeof by, (row: number) => Promise<unknown>>} */
  const inputs = {
    keys: (row) => session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: row ? "ArrowDown" : "ArrowUp" }),
    hover: (row) => session.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...middle(row) }),
    finger: (row) => session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [middle(row)] }),
  };
  if (by === "finger") await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [middle(0)] });
  const [watched, started] = [await page.evaluateHandle(watchMoves), performance.now()];
  const sent = [];
  for (let move = 1; move <= MOVES; move++) {
    await new Promise((resolve) => setTimeout(resolve, started + move * MS_A_MOVE - performance.now()));
    sent.push(inputs[by](move % 2));
  }
  await Promise.all(sent);
  await page.waitForTimeout(500);
  const [moves, made] = [await watched.jsonValue(), Number(await page.locator("#move-count").textContent())];
  const times = moves.map((move) => move.milliseconds);
  const at = (/** @type {number} */ share) => Number(quantile(times, share).toFixed(1));
  const inNextFrame = moves.filter((move) => move.framesMissed === 0).length;
  return {
    dropped: MOVES - made,
    "in the next frame": inNextFrame,
    "delivery ms": Math.round(
      quantile(
        moves.map((move) => move.delivery),
        0.5,
      ),
    ),
    "median ms": at(0.5),
    "95% ms": at(0.95),
    "worst ms": at(1),
  };
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
export async function fastMoves(browser, url) {
  const rows = [];
  for (const side of [4, 10]) {
    for (const by of /** @type {const} */ (["keys", "hover", "finger"])) {
      const page = await visit(browser, url, side);
      rows.push({ [`${MOVES} moves, 20 a second`]: `${side}×${side}, ${by}`, ...(await moveFast(page, by)) });
      await page.close();
    }
  }
  return rows;
}

/** 4×4 wins of 151 moves. */
function backup() {
  const [start, moves] = ["1 2 3 4/5 6 0 8/9 10 7 12/13 14 11 15", `${"LR".repeat(74)}DDR`];
  const line = (/** @type {number} */ game) =>
    `${1.7e12 + game * 6e4}|${start}|ordered|shuffle hard|won|unaided|first|${20_000 + ((game * 7919) % 9000)}|3 3|${moves}\n`;
  const records = `8-puzzle records 1\n${Array.from({ length: GAMES }, (_, game) => line(game)).join("")}`;
  return JSON.stringify({ format: "8-puzzle backup", version: 1, bests: {}, stored: { settings: {} }, records });
}

/**
 * Each time includes the driver's own, some tens of milliseconds.
 * @param {Browser} browser
 * @param {string} url
 */
export async function manyRecords(browser, url) {
  const page = await visit(browser, url, 3);
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(backup()) };
  const open = () => page.locator("#open-records").dispatchEvent("click");
  const shown = () => page.waitForFunction(() => document.querySelector("dialog[open] .games"));
  /** @type {{ [what: string]: string | number }[]} */
  const rows = [];
  /** @type {(what: string, work: () => Promise<unknown>) => Promise<void>} */
  const time = async (what, work) => {
    const started = performance.now();
    await work();
    rows.push({ [`${GAMES} records`]: what, ms: Math.round(performance.now() - started) });
  };
  await open();
  await page.locator("#backup-tab").click();
  await page.locator("[type=file]").waitFor({ state: "attached" });
  const imported = () => page.waitForFunction(() => document.querySelector("#backup-news:not(.quiet, :empty)"));
  await time("import", () => page.locator("[type=file]").setInputFiles(file).then(imported));
  await page.reload();
  await page.locator("[data-band]").first().waitFor();
  await time("open, after a reload", () => open().then(shown));
  await page.keyboard.press("Escape");
  await time("open again", () => open().then(shown));
  await page.locator("#backup-tab").click();
  for (const name of ["Export", "Save as CSV"])
    await time(name, () =>
      Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).dispatchEvent("click")]),
    );
  await page.close();
  return rows;
}
