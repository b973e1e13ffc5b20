// npm run bench: measures the solver natively and in Chromium, and the page's response.

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { growth } from "./bench/growth.js";
import { givenPath, natively, readSet, seededSet, timePeer, typical } from "./bench/native.js";
import { ALOUD, ROOT, readFlags, run } from "./lib/run.js";

const { values, positionals: files } = readFlags(
  {
    options: {
      peer: { type: "string" },
      against: { type: "string" },
      "time-limit": { type: "string", default: "1" },
      "one-by-one": { type: "boolean" },
      cost: { type: "string" },
      heuristic: { type: "string" },
      site: { type: "string" },
    },
    allowPositionals: true,
  },
  "Usage: npm run bench -- [FILE...] [--peer COMMAND] [--against PUZZLE8] [--time-limit SECONDS] [--cost COST] [--heuristic NAME] [--one-by-one] [--site FOLDER]",
);
// Apart, and the browser's part late: a large process is slow to start others, and that would be timed.
run("Building the site", "node", ["scripts/build.js"], ALOUD);
run("Compiling the program", "cargo", ["build", "--release", "--locked"]);
console.log(`\n${cpus().length} × ${cpus()[0].model}`);

const scratch = mkdtempSync(join(tmpdir(), "eight-puzzle-"));
const sets =
  files.length > 0
    ? files.map(readSet)
    : [seededSet(scratch, 3, 1000), seededSet(scratch, 4, 100), seededSet(scratch, 5, 20)];
const method = { cost: /** @type {"pushes" | undefined} */ (values.cost), heuristic: values.heuristic };
const choices = {
  method,
  timeLimit: Number(values["time-limit"]),
  against: values.against,
  isOneByOne: values["one-by-one"],
};
for (const set of sets) {
  console.log(`\n${set.file}: ${set.boards.length} boards of ${set.cells} cells`);
  const command = values.peer;
  const rows = typical([...(command ? [() => timePeer(command, set.file)] : []), ...natively(set, scratch, choices)]);
  const { inBrowser, withBrowser } = await import("./bench/browser.js");
  const timeLimit = set.cells > 16 ? choices.timeLimit : undefined;
  if (!choices.isOneByOne)
    rows.push(await withBrowser((browser, url) => inBrowser(browser, url, set.boards, { ...method, timeLimit })));
  const peer = command ? rows[0].seconds : null;
  console.table(
    rows.map((row) => ({
      ...row,
      seconds: Number(row.seconds.toFixed(4)),
      ...(set.given && row.cost && { "× given": Number((Number(row.cost) / set.given).toFixed(4)) }),
      ...(peer && { "× peer": Number((peer / row.seconds).toFixed(1)) }),
    })),
  );
}
if (files.length === 0) {
  const { pageResponse, withBrowser } = await import("./bench/browser.js");
  console.table(await withBrowser(pageResponse));
  const { fastMoves, manyRecords } = await import("./bench/playing.js");
  console.table(await withBrowser(fastMoves));
  console.table(await withBrowser(manyRecords));
  const { photoTimes } = await import("./bench/photos.js");
  console.table(await withBrowser(photoTimes));
  const { firstLoads } = await import("./bench/first-load.js");
  console.table(await firstLoads([join(ROOT, "dist"), ...(values.site ? [givenPath(values.site)] : [])]));
  await growth();
}
rmSync(scratch, { recursive: true });
