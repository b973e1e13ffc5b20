// Times a first visit over a slow phone link.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { withSite } from "../lib/chromium.js";
import { quantile } from "./native.js";

const LINK = { offline: false, latency: 2000, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };
const VISITS = 3;

/**
 * A copy of a site in which each file has its gzipped twin, which the server then sends, as a host would.
 * @param {string} site
 */
function compressed(site) {
  const copy = mkdtempSync(join(tmpdir(), "eight-puzzle-"));
  cpSync(site, copy, { recursive: true });
  for (const name of readdirSync(copy, { recursive: true, encoding: "utf8" })) {
    const file = join(copy, name);
    if (statSync(file).isFile()) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  }
  return copy;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function visit(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en", viewport: { width: 360, height: 640 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINK);
  await page.goto(url, { waitUntil: "commit" });
  const figures = await page.evaluate(async () => {
    /** @param {() => unknown} isDone */
    const when = async (isDone) => {
      while (!isDone()) await new Promise(requestAnimationFrame);
      return performance.now() / 1000;
    };
    const drawn = await when(() => document.querySelector("#board [data-tile]")?.checkVisibility());
    const playable = await when(() => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true }));
      return document.getElementById("board")?.dataset.board === "1 2 3/4 5 0/7 8 6";
    });
    const loads = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries()).filter(
      (load) => load.transferSize,
    );
    for (const id of ["shuffle", "solve"]) document.getElementById(id)?.click();
    const solved = await when(() => document.querySelector(".path li"));
    return {
      drawn,
      playable,
      firstSolve: solved - playable,
      requests: loads.length,
      bytes: loads.reduce((sum, load) => sum + load.encodedBodySize, 0),
    };
  });
  await page.close();
  return figures;
}

/** @param {string[]} sites Built sites: ours, and perhaps another release's. */
export async function firstLoads(sites) {
  const rows = [];
  for (const site of sites) {
    const copy = compressed(site);
    const visits = await withSite(copy, async (browser, url) => {
      const visits = [];
      while (visits.length < VISITS) visits.push(await visit(browser, url));
      return visits;
    });
    rmSync(copy, { recursive: true });
    const median = (/** @type {keyof typeof visits[0]} */ name) =>
      Number(quantile(visits.map((visit) => visit[name])).toFixed(1));
    rows.push({
      "2 s latency, 400 kbit/s": site,
      "board drawn, s": median("drawn"),
      "playable, s": median("playable"),
      "a first Solve, s more": median("firstSolve"),
      requests: median("requests"),
      "bytes, gzipped": median("bytes"),
    });
  }
  return rows;
}
