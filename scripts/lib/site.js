// Lays out the static site. There is no bundling: each file is only minified.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { ROOT } from "./run.js";
import { FULL_PACKAGE, GAME_PACKAGE } from "./wasm.js";

/** The most gzipped bytes that a first visit may load. */
export const FIRST_SCREEN_BUDGET = 120_000;

/** @typedef {Map<string, Buffer | string>} Files By their path in the site. */

/**
 * @param {string} path
 * @param {Buffer | string} content
 */
function minified(path, content) {
  const loader = path.endsWith(".js") ? "js" : path.endsWith(".css") ? "css" : null;
  return loader
    ? transformSync(String(content), { loader, minify: true, charset: "utf8", target: ["es2022", "safari16"] }).code
    : content;
}

/** @param {string} source The folder with index.html and www/. */
function releaseFiles(source) {
  /** @type {Files} */
  const files = new Map();
  for (const name of readdirSync(join(source, "www"), { recursive: true, encoding: "utf8" }).sort()) {
    const file = join(source, "www", name);
    if (statSync(file).isFile() && !/^sw\.js$|\.d\.ts$|\.json$/.test(name))
      files.set(`www/${name.replaceAll("\\", "/")}`, readFileSync(file));
  }
  for (const name of ["eight_puzzle.js", "eight_puzzle_bg.wasm"]) {
    files.set(`pkg/${name}`, readFileSync(join(FULL_PACKAGE, name)));
    files.set(`pkg/game/${name}`, readFileSync(join(GAME_PACKAGE, name)));
  }
  files.set("www/build.js", 'export const GAME_PACKAGE = "../pkg/game/", HAS_SERVICE_WORKER = true;');
  return new Map([...files].map(([path, content]) => [path, minified(path, content)]));
}

/**
 * The page's modules that load before it is shown.
 * @param {Files} files
 */
function firstModules(files) {
  const modules = new Set(["www/engine.js", "www/main.js", "pkg/game/eight_puzzle.js"]);
  for (const path of modules) {
    for (const [, imported] of String(files.get(path)).matchAll(/(?:from|import)"(\.[^"]+)"/g))
      modules.add(posix.join(posix.dirname(path), imported));
  }
  return [...modules];
}

/**
 * Writes the site, and returns how many gzipped bytes its first screen loads, in the larger language.
 * @param {string} target
 * @param {string} [source]
 */
export function writeSite(target, source = ROOT) {
  const files = releaseFiles(source);
  const read = (/** @type {string} */ name) => readFileSync(join(source, name), "utf8");
  const [page, manifest, serviceWorker] = ["index.html", "manifest.webmanifest", "www/sw.js"].map(read);
  const hash = createHash("sha256");
  for (const part of [page, manifest, serviceWorker, ...[...files].flat()]) hash.update(part);
  const folder = `release-${hash.digest("hex").slice(0, 10)}/`;

  const modules = firstModules(files);
  const preloads = modules.map((path) => `<link rel="modulepreload" href="${folder}${path}">`);
  const moved = (/** @type {string} */ text) => text.replaceAll('"www/', `"${folder}www/`);
  const release = { folder, files: ["manifest.webmanifest", ...[...files.keys()].map((path) => folder + path)] };
  /** @type {Files} */
  const site = new Map([
    [
      "index.html",
      moved(page)
        .replace("</head>", `${preloads.join("")}</head>`)
        .replace(/<!--.*?-->/g, "")
        .replace(/\n\s+/g, "\n"),
    ],
    ["manifest.webmanifest", moved(manifest)],
    ["sw.js", minified("sw.js", serviceWorker.replace('{ folder: "", files: [] }', JSON.stringify(release)))],
  ]);
  for (const [path, content] of files) site.set(folder + path, content);

  rmSync(target, { recursive: true, force: true });
  for (const [path, content] of site) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    writeFileSync(join(target, path), content);
  }

  const linked = [...String(site.get("index.html")).matchAll(/(?:href|src)="([^"#]+)"/g)].map(([, path]) => path);
  const first = [
    "index.html",
    ...linked.filter((path) => !path.endsWith(".png")),
    `${folder}pkg/game/eight_puzzle_bg.wasm`,
    `${folder}www/text/th.js`,
  ];
  return first.reduce((bytes, path) => bytes + gzipSync(/** @type {Buffer} */ (site.get(path))).length, 0);
}
