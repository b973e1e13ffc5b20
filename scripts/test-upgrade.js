// npm run test:upgrade: replaces a real build of the first release with dist/, under a browser that has used it.

import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ALOUD, giveUp, output, ROOT, run } from "./lib/run.js";

const COMMIT = "d43fe15";
const site = join(ROOT, "target", `site-${COMMIT}`);

/** With its own scripts and packages, so that it is what its users have. Only the site is kept. */
function buildFirstRelease() {
  if (output("git", ["cat-file", "-t", COMMIT]) !== "commit")
    giveUp(`This needs the commit ${COMMIT}. In a shallow clone, run: git fetch --unshallow`);
  const source = `${site}-source`;
  rmSync(source, { recursive: true, force: true });
  mkdirSync(source, { recursive: true });
  run(`Checking out ${COMMIT}`, "git", ["archive", "--output", join(source, "source.tar"), COMMIT]);
  run("Unpacking it", "tar", ["-xf", "source.tar"], { cwd: source });
  run("Building it, which takes some minutes, once", "npm", ["run", "build"], { cwd: source });
  renameSync(join(source, "dist"), site);
  rmSync(source, { recursive: true });
}

if (!existsSync(site)) buildFirstRelease();
run("The upgrade", "npx", ["playwright", "test", "--config", "tests/upgrade"], {
  ...ALOUD,
  env: { ...process.env, OLD_SITE: site },
});
