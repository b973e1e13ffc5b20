// npm run check: the quick checks, for use while working. It takes the wasm modules as they were last built.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkLayout, checkTypes, clippy } from "./lib/checks.js";
import { ROOT, run } from "./lib/run.js";
import { writeSite } from "./lib/site.js";
import { ensureComponents } from "./lib/tools.js";
import { buildWasm, SITE_LIBRARY } from "./lib/wasm.js";
import { writePackage } from "./package/package.js";

const QUICK = ["api", "arguments", "async", "durations", "layers", "translations", "tree"];

if (!existsSync(SITE_LIBRARY)) buildWasm();
ensureComponents("rustfmt", "clippy");
await writePackage();
await writeSite(join(ROOT, "dist"));
checkLayout();
clippy("the library, the program and their tests", "--all-targets");
checkTypes();
run("The quick tests in Node", "node", ["--test", ...QUICK.map((name) => `tests/node/${name}.test.js`)]);
run("The lab sheet and the three places, in Chromium", "playwright", ["test", "lab-sheet", "places"]);
console.log("\nThe quick checks passed. `npm test` runs them all.");
