// npm run build: writes the static site to dist/.

import { join } from "node:path";
import { giveUp, ROOT } from "./lib/run.js";
import { FIRST_SCREEN_BUDGET, writeSite } from "./lib/site.js";
import { buildWasm } from "./lib/wasm.js";

buildWasm();
const bytes = writeSite(join(ROOT, "dist"));
const size = `The first screen loads ${bytes} bytes gzipped, of ${FIRST_SCREEN_BUDGET} allowed.`;
if (bytes > FIRST_SCREEN_BUDGET) giveUp(size);
console.log(`\nBuilt dist/. ${size}`);
