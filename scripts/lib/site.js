// Lays out the static site. Its page holds the first screen's styles, and asks for all else at once.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE } from "../package/package.js";
import { bundle, MODULE_OF, minified, writeFiles } from "./bundle.js";
import { pythonFiles } from "./python.js";
import { ROOT } from "./run.js";
import { MODULES, moduleFolder, WASM } from "./wasm.js";

/** @import { Files } from "./bundle.js" */

const PREVIEW = "www/icons/preview.png";
const STYLE_LINK = /\s*<link rel="stylesheet" href="(.*?)">/g;

/** @param {string} source The folder with index.html and www/. */
async function releaseFiles(source) {
  /** @type {Files} */
  const files = new Map();
  const workers = Object.keys(MODULE_OF).filter((path) => path.endsWith("-worker.js"));
  for (const entry of ["www/main.js", ...workers])
    for (const [path, code] of await bundle(source, entry)) files.set(path, code);
  for (const name of readdirSync(join(source, "www"), { recursive: true, encoding: "utf8" }).sort()) {
    if (/^boot\.js$|\.(css|svg|png|json|woff2|py|txt)$/.test(name) && !/^(embed|tsconfig|icons.preview)/.test(name))
      files.set(`www/${name.replaceAll("\\", "/")}`, readFileSync(join(source, "www", name)));
  }
  for (const name of readdirSync(PACKAGE).filter((name) => name.endsWith(".js")))
    files.set(`pkg/${name}`, readFileSync(join(PACKAGE, name)));
  // The package's scripts look for their module beside them.
  for (const name of Object.keys(MODULES))
    files.set(name === "api" ? `pkg/${WASM}` : `pkg/${name}/${WASM}`, readFileSync(join(moduleFolder(name), WASM)));
  return new Map([...files].map(([path, content]) => [path, minified(path, content)]));
}

/**
 * @param {string} page With its addresses already in the release's folder.
 * @param {string} styles
 * @param {string} folder
 */
function firstScreen(page, styles, folder) {
  const head = [
    `<link rel="modulepreload" href="${folder}www/main.js">`,
    `<link rel="preload" href="${folder}pkg/game/eight_puzzle_bg.wasm" as="fetch" crossorigin>`,
    `<link rel="preload" href="${folder}www/words/en/first.json" as="fetch" crossorigin>`,
    `<style>${styles}</style>`,
  ];
  return page
    .replace(STYLE_LINK, "")
    .replace(/<!--.*?-->/g, "")
    .replace(/\n\s+/g, "\n")
    .replace(/data-embed=".*?"/, 'data-embed="sliding-puzzle.js" data-service-worker="sw.js"')
    .replace("style-src 'self'", `$& 'sha256-${createHash("sha256").update(styles).digest("base64")}'`)
    .replace("</head>", () => `${head.join("")}</head>`);
}

/**
 * What the service worker keeps, in the order that it fetches them. The npm package is only for other
 * pages. Few visitors open a workbook, so its reader is kept once it is used.
 * @param {string[]} paths
 */
function offlineGroups(paths) {
  const own = paths.filter((path) => !path.startsWith("pkg/"));
  const forSolve = own.filter((path) => /solving|small-solver|(controls|play)\.json/.test(path));
  const modules = Object.keys(MODULES)
    .filter((name) => !["small-solver", "api", "workbook"].includes(name))
    .map((name) => [`pkg/${name}/${WASM}`]);
  return [[...forSolve, `pkg/small-solver/${WASM}`], own.filter((path) => !forSolve.includes(path)), ...modules];
}

/**
 * @param {string} target
 * @param {string} [source]
 * @param {string} [address] Where it will be served. Most chat apps fetch a link's picture only by a full address.
 */
export async function writeSite(target, source = ROOT, address = process.env.SITE_URL) {
  const [files, python] = [await releaseFiles(source), pythonFiles(source)];
  files.set("www/engine/python/files.json", python.list);
  const read = (/** @type {string} */ name) => readFileSync(join(source, name), "utf8");
  const [page, manifest, serviceWorker] = ["index.html", "manifest.webmanifest", "www/sw.js"].map(read);
  const hash = createHash("sha256");
  for (const part of [page, manifest, serviceWorker, ...[...files].flat()]) hash.update(part);
  const folder = `release-${hash.digest("hex").slice(0, 10)}/`;

  const sheets = [...page.matchAll(STYLE_LINK)].map(([, path]) => path);
  const styles = sheets.map((path) => files.get(path)).join("");
  for (const path of sheets) files.delete(path);

  const preview = address ? new URL("preview.png", address.replace(/\/?$/, "/")).href : "preview.png";
  const moved = (/** @type {string} */ text) => text.replaceAll('"www/', `"${folder}www/`);
  const [first, ...later] = offlineGroups([...files.keys()]).map((group) => group.map((path) => folder + path));
  const release = { folder, groups: [["manifest.webmanifest", ...first], ...later] };
  /** @type {Files} */
  const site = new Map([
    ["index.html", firstScreen(moved(page.replace(PREVIEW, preview)), styles, folder)],
    ["preview.png", readFileSync(join(source, PREVIEW))],
    ["manifest.webmanifest", moved(manifest)],
    ["sliding-puzzle.js", `import "./${folder}pkg/sliding-puzzle.js";\n`],
    ["sw.js", minified("sw.js", serviceWorker.replace('{ folder: "", groups: [] }', JSON.stringify(release)))],
  ]);
  for (const [path, content] of files) site.set(folder + path, content);
  for (const [path, content] of python.files) site.set(path, content);

  rmSync(target, { recursive: true, force: true });
  writeFiles(target, site);
}
