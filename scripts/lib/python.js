// The site's Python: Pyodide's own files, and the frame that keeps it apart from the page.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { minified } from "./bundle.js";
import { ROOT } from "./run.js";

const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @param {string} name */
const fromPackage = (name) => readFileSync(join(ROOT, "node_modules", "pyodide", name));

/**
 * A page whose policy lets it, and its workers, reach nothing but blobs of their own.
 * @param {string} source The folder with www/.
 */
function frame(source) {
  const read = (/** @type {string} */ name) =>
    String(minified(name, readFileSync(join(source, "www/engine/python", name))));
  const script = read("frame.js").replace('"WORKER"', () => JSON.stringify(read("interpreter-worker.js")));
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' blob: 'wasm-unsafe-eval'; worker-src blob:`;
  const head = `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return `<!doctype html><html lang="en">${head}<title>Python</title><script type="module">${script}</script></html>`;
}

/**
 * They have a folder of their own, so that a new release doesn't make a class download them again.
 * @param {string} source
 * @returns {{ files: import("./bundle.js").Files, list: string }} The list tells the page where they are.
 */
export function pythonFiles(source) {
  const { version, license, repository } = JSON.parse(String(fromPackage("package.json")));
  const page = frame(source);
  const folder = `python-${version}-${createHash("sha256").update(page).digest("hex").slice(0, 6)}/`;
  const own = PYODIDE.map((name) => /** @type {[string, Buffer]} */ ([name, fromPackage(name)]));
  const notice = `Pyodide ${version}, unchanged, under the ${license} licence. Its source: ${repository.url}\n`;
  const all = /** @type {[string, Buffer | string][]} */ ([...own, ["frame.html", page], ["NOTICE.txt", notice]]);
  return {
    files: new Map(all.map(([name, content]) => [folder + name, content])),
    list: JSON.stringify({ folder, sizes: Object.fromEntries(own.map(([name, bytes]) => [name, bytes.length])) }),
  };
}
