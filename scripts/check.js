// npm run check: the quick checks, for use while working.

import { join } from "node:path";
import { checkLayout, checkTypes, clippy } from "./lib/checks.js";
import { ROOT, run } from "./lib/run.js";
import { writeSite } from "./lib/site.js";
import { ensureComponents } from "./lib/tools.js";
import { buildWasm } from "./lib/wasm.js";
import { writePackage } from "./package/package.js";

const QUICK = ["api", "arguments", "async", "durations", "layers", "translations", "tree"];

await buildWasm();
ensureComponents("rustfmt", "clippy");
await writePackage();
await writeSite(join(ROOT, "dist"));
checkLayout();
clippy("the crates, the program and their tests", "--workspace", "--all-targets");
checkTypes();
run("The quick tests in Node", "node", ["--test", ...QUICK.map((name) => `tests/node/${name}.test.js`)]);
run("The lab sheet and the four places, in Chromium", "playwright", ["test", "lab-sheet", "places"]);
console.log("\nThe quick checks passed. `npm test` runs them all.");
