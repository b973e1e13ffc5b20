// Lays out the npm package in pkg/: the library with `solveAsync`, its worker, and <sliding-puzzle>.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LANGUAGES } from "../../www/words/languages.js";
import { bundleWith, minified, writeFiles } from "../lib/bundle.js";
import { ROOT } from "../lib/run.js";
import { moduleFolder, WASM } from "../lib/wasm.js";

/** @import { Files } from "../lib/bundle.js" */

export const PACKAGE = join(ROOT, "pkg");

const GAME = join(ROOT, "www/engine/game.js");
const [API_MODULE, GAME_MODULE] = ["api", "game"].map(moduleFolder);
const WASM_ADDRESS = /new URL\(["'][./\w]*eight_puzzle_bg\.wasm["'], import\.meta\.url\)/;

/** The type of one of the module's raw exports. Our own exports are left alone, for a test to check. */
const RAW_EXPORT = /^\s*(readonly|export const) \w+: \(.*$/gm;

/** The element's words as imports, which other people's bundlers can follow. English comes with it. */
function wordFileReader() {
  const others = Object.keys(LANGUAGES).filter((language) => language !== "en");
  const imports = others.flatMap((language) =>
    ["first", "embed", "errors"].map(
      (name) => `"${language}/${name}": () => import("../words/${language}/${name}.json")`,
    ),
  );
  return `import first from "../words/en/first.json";
    import embed from "../words/en/embed.json";
    const FILES = { ${imports} };
    export const readWordFile = async (language, name) =>
      language === "en" ? { first, embed }[name] : (await FILES[language + "/" + name]()).default;`;
}

/** @type {import("rollup").Plugin} */
const flatLayout = {
  name: "package",
  resolveId(name, importer) {
    if (name.endsWith("/package/eight_puzzle.js") && importer) return { id: "./eight_puzzle.js", external: true };
    if (importer === GAME && name === "./bindings.js") return join(GAME_MODULE, "eight_puzzle.js");
    return name.endsWith("/pkg/eight_puzzle.js") ? join(API_MODULE, "eight_puzzle.js") : null;
  },
  transform(code, id) {
    if (id === join(ROOT, "www/app/word-file.js")) return wordFileReader();
    if (id.endsWith(".json")) return `export default ${JSON.stringify(JSON.parse(code))};`;
    if (id.endsWith(".css"))
      return `const sheet = new CSSStyleSheet();
        sheet.replaceSync(${JSON.stringify(minified(id, code))});
        export default sheet;`;
    // The game's bindings are always given their bytes.
    if (dirname(id) === GAME_MODULE) return code.replace(WASM_ADDRESS, "undefined");
    // Each address stays a literal, which is how other people's bundlers find its file.
    return code.replace(WASM_ADDRESS, `new URL("./${id === GAME ? "game/" : ""}${WASM}", import.meta.url)`);
  },
};

/**
 * Up to version 7, Vite's dev server moves a package's scripts away from its other files. These copies
 * hold those files as data. Of two addresses of one file, only the first is for browsers.
 * @param {Files} files
 * @returns {[string, string][]}
 */
function developmentCopies(files) {
  const types = { [WASM]: "application/wasm", [`game/${WASM}`]: "application/wasm", "worker.js": "text/javascript" };
  /** @type {(code: string, file: [string, string]) => string} */
  const inline = (code, [name, type]) =>
    code.replace(`URL("./${name}", import.meta.url)`, () => {
      return `URL("data:${type};base64,${Buffer.from(files.get(name) ?? "").toString("base64")}")`;
    });
  return [...files]
    .filter(([name]) => name.endsWith(".js") && name !== "worker.js")
    .map(([name, code]) => [`development/${name}`, Object.entries(types).reduce(inline, String(code))]);
}

/** @param {string} name */
const entry = (name) => ({
  types: `./${name}.d.ts`,
  browser: { development: `./development/${name}.js`, default: `./${name}.js` },
  default: `./${name}.js`,
});

/** wasm-bindgen's classes name `Symbol.dispose`, which the usual targets lack. */
const DISPOSABLE = '/// <reference lib="esnext.disposable" />';

/**
 * wasm-bindgen types the module's raw exports with `any`, which would switch off its users' checks.
 * @param {string} types
 */
const withoutAny = (types) => types.replace(RAW_EXPORT, (line) => line.replace(/\bany\b/g, "unknown"));

export async function writePackage() {
  const built = (/** @type {string} */ name) => readFileSync(join(API_MODULE, name), "utf8");
  const own = (/** @type {string} */ name) => readFileSync(new URL(name, import.meta.url), "utf8");
  /** @type {Files} */
  const files = new Map([
    ...(await bundleWith(flatLayout, join(ROOT, "www/engine/package/eight_puzzle.js"))),
    ...(await bundleWith(flatLayout, join(ROOT, "www/engine/package/worker.js"))),
    ...(await bundleWith(flatLayout, join(ROOT, "www/embed/sliding-puzzle.js"), "sliding-puzzle-[name].js")),
    ["eight_puzzle.d.ts", `${DISPOSABLE}\n${withoutAny(built("eight_puzzle.d.ts"))}\n${own("solve-async.d.ts")}`],
    [`${WASM}.d.ts`, withoutAny(built(`${WASM}.d.ts`))],
    ["sliding-puzzle.d.ts", own("sliding-puzzle.d.ts")],
    ["README.md", own("../../README.md")],
    ["LICENSE", own("../../LICENSE")],
  ]);
  files.set(WASM, readFileSync(join(API_MODULE, WASM)));
  files.set(`game/${WASM}`, readFileSync(join(GAME_MODULE, WASM)));
  for (const [name, code] of developmentCopies(files)) files.set(name, code);
  const crate = own("../../Cargo.toml");
  const field = (/** @type {string} */ key) => [
    key,
    JSON.parse(new RegExp(`^${key} = (.*)$`, "m").exec(crate)?.[1] ?? ""),
  ];
  const manifest = {
    ...Object.fromEntries(["name", "description", "version", "license", "keywords"].map(field)),
    type: "module",
    main: "eight_puzzle.js",
    types: "eight_puzzle.d.ts",
    files: [...files.keys()],
    sideEffects: ["**/sliding-puzzle*.js"],
    exports: {
      ".": entry("eight_puzzle"),
      "./sliding-puzzle.js": entry("sliding-puzzle"),
      "./*": "./*",
    },
  };
  writeFiles(PACKAGE, files.set("package.json", JSON.stringify(manifest, null, 2)));
}
