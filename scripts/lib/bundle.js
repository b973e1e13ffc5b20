// Joins the page's modules into few files, so that a slow link waits for few answers.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { transformSync } from "esbuild";
import { rollup } from "rollup";
import { moduleFolder, WASM } from "./wasm.js";

/** @typedef {Map<string, Buffer | string>} Files By their path in a folder. */

/**
 * @param {string} folder
 * @param {Files} files
 */
export function writeFiles(folder, files) {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/**
 * @param {string} path
 * @param {Buffer | string} content
 */
export function minified(path, content) {
  if (path.endsWith(".json")) return JSON.stringify(JSON.parse(String(content)));
  const loader = path.endsWith(".js") ? "js" : path.endsWith(".css") ? "css" : null;
  return loader
    ? transformSync(String(content), { loader, minify: true, charset: "utf8", target: ["es2022", "safari16"] }).code
    : content;
}

/**
 * @param {import("rollup").Plugin} plugin
 * @param {string} input
 * @returns {Promise<[name: string, code: string][]>}
 */
export async function bundleWith(plugin, input, chunkFileNames = "[name].js") {
  const build = await rollup({
    input,
    plugins: [plugin],
    preserveEntrySignatures: "allow-extension",
    onwarn(warning) {
      throw new Error(warning.message);
    },
  });
  const { output } = await build.generate({ chunkFileNames });
  return output.flatMap((file) => (file.type === "chunk" ? [[file.fileName, file.code]] : []));
}

/**
 * The module that each importer of www/engine/bindings.js gets in a built site.
 * @type {Record<string, import("./wasm.js").ModuleName | undefined>}
 */
export const MODULE_OF = {
  "www/engine/game.js": "game",
  "www/engine/library.js": "places",
  "www/engine/small-solver-worker.js": "small-solver",
  "www/engine/solver-worker.js": "solver",
  "www/engine/classroom-worker.js": "classroom",
  "www/engine/vision-worker.js": "vision",
};

/**
 * Bundles a module with all that it imports. What it imports on demand gets files of its own beside it.
 * @param {string} source The folder with www/.
 * @param {string} entry Its path there, which is also its path in the site.
 * @returns {Promise<[path: string, code: string][]>}
 */
export async function bundle(source, entry) {
  const pathOf = (/** @type {string} */ id) => relative(source, id).replaceAll("\\", "/");
  const folder = posix.dirname(entry);
  /** @type {import("rollup").Plugin} */
  const site = {
    name: "site",
    resolveId(name, importer = "") {
      // A plain wasm-pack build has no decoder, workbook reader or Python, so only a built site can use them.
      if (name.endsWith("/utf-text.js")) return join(source, "www/engine/any-text.js");
      if (name.endsWith("/no-workbooks.js")) return join(source, "www/engine/workbooks.js");
      if (name.endsWith("/no-python.js")) return join(source, "www/engine/python/python.js");
      const [, direct] = /target\/modules\/(\w+)\//.exec(name) ?? [];
      const module = name === "./bindings.js" ? MODULE_OF[pathOf(importer)] : direct;
      return module ? join(moduleFolder(module), "eight_puzzle.js") : null;
    },
    transform(code, id) {
      const module = MODULE_OF[pathOf(id)];
      return module ? code.replace(`pkg/${WASM}`, `pkg/${module}/${WASM}`) : null;
    },
    // Styles, wasm and the worker keep their paths, so each module must still find them from its own.
    resolveImportMeta(property, { moduleId }) {
      if (property !== "url" || !pathOf(moduleId).startsWith("www/")) return null;
      return `new URL(${JSON.stringify(posix.relative(folder, pathOf(moduleId)))}, import.meta.url)`;
    },
  };
  return (await bundleWith(site, join(source, entry))).map(([name, code]) => [`${folder}/${name}`, code]);
}
