// npm run test:install: proves each way of installing, from outside the checkout.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { withSite } from "./lib/chromium.js";
import { output, ROOT, run } from "./lib/run.js";
import { buildWasm, FULL_PACKAGE } from "./lib/wasm.js";

const outside = mkdtempSync(join(tmpdir(), "eight-puzzle-"));
const builds = join(ROOT, "target", "install");
const options = { cwd: outside, env: { ...process.env, CARGO_TARGET_DIR: builds } };
const BOARD = "8 6 7/2 5 4/3 0 1";

/**
 * @param {string} way
 * @param {string | null} printed
 */
function expectSolved(way, printed) {
  assert.match(String(printed), /\b31 moves/, way);
  console.log(`✓ ${way}`);
}

/**
 * @param {string} way
 * @param {string[]} source
 */
function installProgram(way, source) {
  run("cargo", ["install", "--locked", "--force", "--root", outside, ...source], options);
  expectSolved(way, output(join(outside, "bin", "puzzle8"), ["solve", BOARD], options));
}

rmSync(join(builds, "package"), { recursive: true, force: true });
run("cargo", ["package", "--locked", "--no-verify", "--allow-dirty", "--target-dir", builds]);
const crate = readdirSync(join(builds, "package")).find((name) => name.endsWith(".crate")) ?? "";
cpSync(join(builds, "package", crate), join(outside, crate));
run("tar", ["-xzf", crate], options);
const unpacked = crate.replace(/\.crate$/, "");
installProgram("cargo install, from the packaged crate", ["--path", unpacked]);
installProgram("cargo install, from a git URL", ["--git", pathToFileURL(ROOT).href]);

const rustUser = { ...options, cwd: join(outside, "user") };
run("cargo", ["new", "--vcs", "none", "user"], options);
run("cargo", ["add", "--path", `../${unpacked}`, "--no-default-features"], rustUser);
writeFileSync(
  join(outside, "user", "src", "main.rs"),
  `fn main() -> Result<(), eight_puzzle::Error> {
    println!("{} moves", eight_puzzle::solve(&"${BOARD}".parse()?, &Default::default())?.length);
    Ok(())
  }`,
);
expectSolved("the crate as a dependency", output("cargo", ["run", "--quiet"], rustUser));

buildWasm();
const tarball = output("npm", ["pack", "--silent", FULL_PACKAGE], options);
const files = {
  "package.json": '{ "type": "module" }',
  "node.js": `import { readFileSync } from "node:fs";
    import init, { solve } from "eight-puzzle";
    await init({ module_or_path: readFileSync(new URL(import.meta.resolve("eight-puzzle/eight_puzzle_bg.wasm"))) });
    console.log(solve("${BOARD}").length, "moves");`,
  "index.html": `<body><script type="module">
    import init, { solve } from "./node_modules/eight-puzzle/eight_puzzle.js";
    await init();
    document.body.innerHTML = "<p>" + solve("${BOARD}").length + " moves";
    </script>`,
  "typed.ts": `import { move, shuffle, solve } from "eight-puzzle";
    export const board: number[][] = move(shuffle({ seed: 1 }), solve("${BOARD}").moves[0]);
    // @ts-expect-error
    solve(board, { heuristic: "manhatan" });`,
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(outside, name), text);
run("npm", ["install", `./${tarball}`], options);
expectSolved("the npm tarball, from Node", output("node", ["node.js"], options));
run("tsc", ["--strict", "--noEmit", "--module", "nodenext", "--lib", "esnext,dom", "typed.ts"], options);

await withSite(outside, async (browser, url) => {
  const page = await browser.newPage();
  await page.goto(url);
  expectSolved("the npm tarball, from a page", await page.locator("p").textContent());
});
rmSync(outside, { recursive: true });
