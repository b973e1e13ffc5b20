// Installs the npm packages if they are missing or stale. The other scripts import them, so this
// one runs first and uses nothing but Node.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const stamp = new URL("node_modules/.installed-lock", root);
const lock = readFileSync(new URL("package-lock.json", root), "utf8");

if (process.versions.node.localeCompare("20.19", "en", { numeric: true }) < 0) {
  console.error(`This needs Node 20.19 or later, not ${process.versions.node}. Get it from https://nodejs.org`);
  process.exit(1);
}

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  console.log("Installing the build's npm packages…");
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", {
    cwd: root,
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(1);
  writeFileSync(stamp, lock);
}
