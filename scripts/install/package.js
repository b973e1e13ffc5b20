// Installs the npm package as its users would: in Node, under tsc, in a plain page, and under Vite.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { withSite } from "../lib/chromium.js";
import { output, run } from "../lib/run.js";
import { PACKAGE } from "../package/package.js";

/** The last that loses a package's files in development, and the one after. */
const VITES = { "vite-7": "npm:vite@7.3.8", "vite-8": "npm:vite@8.4.6" };

const BOARD = "8 6 7/2 5 4/3 0 1";
const BOTH = `await init(); const lengths = [solve("${BOARD}").length, (await solveAsync("${BOARD}")).length].join();`;
const PUZZLE = `<sliding-puzzle board="${BOARD}" controls></sliding-puzzle>`;
const FILES = {
  "package.json": JSON.stringify({ type: "module", dependencies: VITES }),
  "node.js": `import init, { solve, solveAsync } from "eight-puzzle"; ${BOTH} console.log(lengths);`,
  "by-hand.js": `import { readFileSync } from "node:fs";
    import { initSync, solve } from "eight-puzzle";
    initSync({ module: readFileSync(new URL(import.meta.resolve("eight-puzzle/eight_puzzle_bg.wasm"))) });
    console.log(solve("${BOARD}").length);`,
  "plain.html": `${PUZZLE}<script type="module">
    import init, { solve, solveAsync } from "./node_modules/eight-puzzle/eight_puzzle.js";
    import "./node_modules/eight-puzzle/sliding-puzzle.js";
    ${BOTH} document.title = lengths;</script>`,
  "index.html": `${PUZZLE}<script type="module" src="main.js"></script>`,
  "main.js": `import init, { solve, solveAsync } from "eight-puzzle";
    import "eight-puzzle/sliding-puzzle.js";
    ${BOTH} document.title = lengths;`,
  "typed.ts": `import { move, type Progress, shuffle, solve, solveAsync } from "eight-puzzle";
    import "eight-puzzle/sliding-puzzle.js";
    export const board: number[][] = move(shuffle({ seed: 1 }), solve("${BOARD}").moves[0]);
    const onProgress = ({ lowerBound }: Progress) => lowerBound.toFixed();
    solveAsync(board, { signal: AbortSignal.timeout(1), onProgress }).then(({ moves }) => moves.join());
    const puzzle = document.createElement("sliding-puzzle");
    puzzle.addEventListener("puzzle-solved", ({ detail }) => detail.helped && puzzle.board.split("/"));
    // @ts-expect-error
    solve(board, { algorithm: "a-star" });
    // @ts-expect-error
    solveAsync(board, { heuristic: () => 0 });`,
};

const outside = mkdtempSync(join(tmpdir(), "eight-puzzle-"));
const options = { cwd: outside };
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(outside, name), text);
const tarball = output("npm", ["pack", "--silent", PACKAGE], options);
run("Installing it, and Vite", "npm", ["install", `./${tarball}`], options);

assert.deepEqual([output("node", ["node.js"], options), output("node", ["by-hand.js"], options)], ["31,31", "31"]);
console.log("✓ in Node");

for (const resolution of [[], ["--module", "nodenext"], ["--module", "preserve"]]) {
  const flags = ["--strict", "--target", "es2022", ...resolution];
  run(`tsc ${flags.join(" ")}`, "tsc", [...flags, "--noEmit", "typed.ts"], options);
}
console.log("✓ its types");

await withSite(outside, async (browser, url) => {
  /** @type {(way: string, address: string) => Promise<void>} */
  const expectWorking = async (way, address) => {
    const page = await browser.newPage();
    await page.goto(address);
    await page.waitForFunction('document.title === "31,31"');
    await page.getByRole("button", { name: "Hint" }).click();
    await page.getByText("31 moves to go").waitFor();
    await page.close();
    console.log(`✓ ${way}`);
  };
  await expectWorking("in a plain page", `${url}plain.html`);
  for (const name of Object.keys(VITES)) {
    const vite = await import(pathToFileURL(join(outside, "node_modules", name, "dist/node/index.js")).href);
    const config = { root: outside, logLevel: "warn", cacheDir: `node_modules/.${name}` };
    // Vite reads this once it has set it itself.
    process.env.NODE_ENV = "development";
    const server = await (await vite.createServer({ ...config, server: { host: "127.0.0.1", port: 0 } })).listen();
    await expectWorking(`under ${name}, in development`, server.resolvedUrls.local[0]);
    await server.close();
    process.env.NODE_ENV = "production";
    await vite.build({ ...config, base: "./", build: { outDir: name } });
    await expectWorking(`under ${name}, built`, `${url}${name}/index.html`);
  }
});
rmSync(outside, { recursive: true });
