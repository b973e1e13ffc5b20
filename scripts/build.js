// npm run build: writes the static site to dist/.

import { join } from "node:path";
import { ROOT } from "./lib/run.js";
import { writeSite } from "./lib/site.js";
import { buildWasm } from "./lib/wasm.js";

buildWasm();
await writeSite(join(ROOT, "dist"));
console.log("\nBuilt dist/.");
