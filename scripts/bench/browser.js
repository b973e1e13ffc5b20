// Times the page in Chromium: the built site through its controls, its worker through the unbundled
// client, and the npm package.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { withSite } from "../lib/chromium.js";
import { ROOT } from "../lib/run.js";
import { describe, quantile, seededBoards } from "./native.js";

/** @typedef {import("@playwright/test").Browser} Browser */

/**
 * @template T
 * @param {(browser: Browser, url: string) => Promise<T>} use
 */
export const withBrowser = (use) => withSite(ROOT, use);

/** @param {string} url */
function solverWorker(url) {
  const release = readdirSync(join(ROOT, "dist")).find((name) => name.startsWith("release-"));
  return `${url}dist/${release}/www/engine/solver-worker.js`;
}

/**
 * A first visit, with nothing cached.
 * @param {Browser} browser
 * @param {string} url
 */
async function visit(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en" });
  await page.goto(url);
  await page.locator("#tools").waitFor();
  return page;
}

/**
 * Times a pass over the boards. Where they are all proven, an earlier pass has built the tables.
 * @param {Browser} browser
 * @param {string} url
 * @param {string[]} boards
 * @param {import("../../pkg/eight_puzzle.js").SolveOptions} options
 */
export async function inBrowser(browser, url, boards, options) {
  const page = await visit(browser, `${url}dist/`);
  const pass = () =>
    page.evaluate(
      async ({ url, boards, options }) => {
        const library = await import(`${url}pkg/eight_puzzle.js`);
        await library.default();
        const started = performance.now();
        const solutions = boards.map((board) => library.solve(board, options));
        return {
          solutions,
          seconds: (performance.now() - started) / 1000,
          bytes: (await library.default()).memory.buffer.byteLength,
        };
      },
      { url, boards, options },
    );
  if (options.timeLimit === undefined) await pass();
  const { solutions, seconds, bytes } = await pass();
  return { ...describe("Chromium", seconds, solutions), MB: Math.round(bytes / 1e6) };
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
async function firstSolution(browser, url) {
  const times = [];
  for (const board of seededBoards(4, 7).split("\n")) {
    const page = await visit(browser, `${url}dist/#board=${board}`);
    const shownAt = await page.evaluate(async () => {
      document.getElementById("solve")?.click();
      while (!document.querySelector(".path li")) await new Promise(requestAnimationFrame);
      return performance.now();
    });
    times.push(shownAt);
    await page.close();
  }
  return times;
}

/**
 * From Stop to the best solution so far, again and again in one search.
 * @param {Browser} browser
 * @param {string} url
 * @param {string} board
 * @param {number} pause Milliseconds between stops.
 */
async function stopping(browser, url, board, pause) {
  const page = await visit(browser, `${url}dist/`);
  const times = await page.evaluate(
    async ({ url, worker, board, pause }) => {
      const { Client } = await import(`${url}www/engine/client.js`);
      const client = new Client(() => new Worker(worker, { type: "module", name: "persistent" }));
      const search = (/** @type {string} */ board) =>
        client.start({ kind: "search", board, goal: "ordered", timeBudget: "proof" });
      const job = search(board);
      const times = [];
      await search("1 2/0 3").run();
      for (let stop = 0; stop < 100; stop++) {
        const ending = job.run();
        await new Promise((resolve) => setTimeout(resolve, pause));
        const started = performance.now();
        job.stop();
        if (!(await ending).isStopped) break;
        times.push(performance.now() - started);
      }
      return times;
    },
    { url, worker: solverWorker(url), board, pause },
  );
  await page.close();
  return times;
}

/**
 * From a key to the end of the next frame's work, and from a slider's move likewise.
 * @param {import("@playwright/test").Page} page
 * @param {"key" | "slider"} input
 */
async function frames(page, input) {
  const times = await page.evaluate(async (input) => {
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("#learn [type=range]"));
    const times = [];
    for (let turn = 0; turn < 200; turn++) {
      // Just as a frame begins, so that the wait for one isn't counted.
      await new Promise(requestAnimationFrame);
      const [started, before] = [performance.now(), document.getElementById("board")?.dataset.board];
      if (input === "key")
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key: turn % 2 ? "ArrowUp" : "ArrowDown", bubbles: true }),
        );
      else Object.assign(slider, { value: Number(slider.max) - turn * 100 }).dispatchEvent(new Event("input"));
      if (input === "key" && document.getElementById("board")?.dataset.board === before)
        throw new Error("the key didn't show at once");
      await new Promise((resolve) => setTimeout(resolve));
      times.push(performance.now() - started);
    }
    return times;
  }, input);
  await page.close();
  return times;
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
async function keyPresses(browser, url) {
  const board = seededBoards(10, 40)
    .split("\n")
    .find((board) => /^[^/]*\b0\b/.test(board));
  const page = await visit(browser, `${url}dist/#board=${board}`);
  // The search for par ends first, as the page never runs two at once.
  await page.waitForTimeout(3000);
  await page.evaluate(
    async ({ url, worker, board }) => {
      for (let move = 0; move < 5000; move++)
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key: move % 2 ? "ArrowUp" : "ArrowDown", bubbles: true }),
        );
      const { Client } = await import(`${url}www/engine/client.js`);
      const client = new Client(() => new Worker(worker, { type: "module", name: "persistent" }));
      client.start({ kind: "search", board, goal: "ordered", timeBudget: "proof" }).run();
    },
    { url, worker: solverWorker(url), board },
  );
  return frames(page, "key");
}

/**
 * From each move of a whole solve to the end of the frame's work that shows the coach's next advice.
 * @param {Browser} browser
 * @param {string} url
 * @param {number} side
 */
async function coaching(browser, url, side) {
  const page = await visit(browser, `${url}dist/#board=${seededBoards(side, 1)}`);
  await page.locator("#hint").click();
  await page.locator("#coach").waitFor();
  const times = await page.evaluate(async () => {
    const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
    const times = [];
    while (find("#coach")) {
      while (!find("#board .marked")) find("#coach .asking").click();
      await new Promise(requestAnimationFrame);
      const started = performance.now();
      find("#board .marked").click();
      await new Promise((resolve) => setTimeout(resolve));
      // The last move is a win, with no advice.
      if (find("#coach")) times.push(performance.now() - started);
    }
    return times;
  });
  await page.close();
  return times;
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
async function exploring(browser, url) {
  const page = await visit(browser, `${url}dist/#board=867254301&view=learn&heuristic=misplaced`);
  await page.locator("#open-list li").first().waitFor();
  return frames(page, "slider");
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
export async function pageResponse(browser, url) {
  /** @type {Record<string, (browser: Browser, url: string) => Promise<number[]>>} */
  const measures = {
    "first visit to a 4×4 solution": firstSolution,
    "Stop, while tables are built": (...site) => stopping(...site, "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", 50),
    "Stop, on 5×5": (...site) => stopping(...site, seededBoards(5, 1), 200),
    "Stop, on 10×10": (...site) => stopping(...site, seededBoards(10, 1), 200),
    "key, 10×10, 5,000 moves, searching": keyPresses,
    "the coach, 4×4": (...site) => coaching(...site, 4),
    "the coach, 10×10": (...site) => coaching(...site, 10),
    "explorer slider, 121,529 nodes": exploring,
  };
  const rows = [];
  for (const [what, measure] of Object.entries(measures)) {
    const times = await measure(browser, url);
    const at = (/** @type {number} */ share) => Number(quantile(times, share).toFixed(1));
    rows.push({ what, "median ms": at(0.5), "95% ms": at(0.95), "worst ms": at(1) });
  }
  return rows;
}
