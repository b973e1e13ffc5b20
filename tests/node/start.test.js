// npm start, when its port is taken. Another port would have none of the player's games.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";

test("it stops, and says what to do", async (context) => {
  const other = createServer().listen(0, "127.0.0.1");
  context.after(() => other.close());
  await once(other, "listening");
  const { port } = other.address();
  const { status, stdout, stderr } = spawnSync(process.execPath, ["scripts/start.js", `--port=${port}`], {
    encoding: "utf8",
    timeout: 60_000,
  });
  assert.notEqual(status, 0);
  assert.equal(stdout, "");
  assert.match(stderr, new RegExp(`Port ${port} is in use\\. .*\n.*npm start -- --port=`));
});
