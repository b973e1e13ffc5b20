// npm run build: writes the npm package to pkg/, and the static site to dist/.

import { join } from "node:path";
import { ROOT } from "./lib/run.js";
import { writeSite } from "./lib/site.js";
import { buildWasm } from "./lib/wasm.js";
import { writePackage } from "./package/package.js";

await buildWasm();
await writePackage();
await writeSite(join(ROOT, "dist"));
console.log("Built pkg/ and dist/.");
