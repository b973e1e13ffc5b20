// npm run test:install: proves each way of installing, from outside the checkout.

import { ALOUD, run } from "./lib/run.js";

run("Building the package", "node", ["scripts/build.js"], ALOUD);
run("The npm package", "node", ["scripts/install/package.js"], ALOUD);
run("The crate", "node", ["scripts/install/crate.js"], ALOUD);
