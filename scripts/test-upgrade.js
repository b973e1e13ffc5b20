// npm run test:upgrade: replaces a real build of each release with dist/, under a browser that has used it.

import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ALOUD, giveUp, output, ROOT, run } from "./lib/run.js";

const RELEASES = ["d43fe15", "7013317"];

/**
 * With its own scripts and packages, so that it is what its users have. Only the site is kept.
 * @param {string} commit
 */
function buildRelease(commit) {
  const site = join(ROOT, "target", `site-${commit}`);
  if (existsSync(site)) return;
  if (output("git", ["cat-file", "-t", commit]) !== "commit")
    giveUp(`This needs the commit ${commit}. In a shallow clone, run: git fetch --unshallow`);
  const source = `${site}-source`;
  rmSync(source, { recursive: true, force: true });
  mkdirSync(source, { recursive: true });
  run(`Checking out ${commit}`, "git", ["archive", "--output", join(source, "source.tar"), commit]);
  run("Unpacking it", "tar", ["-xf", "source.tar"], { cwd: source });
  run("Building it, which takes some minutes, once", "npm", ["run", "build"], { cwd: source });
  renameSync(join(source, "dist"), site);
  rmSync(source, { recursive: true });
}

RELEASES.forEach(buildRelease);
run("The upgrade", "npx", ["playwright", "test", "--config", "tests/upgrade"], ALOUD);
