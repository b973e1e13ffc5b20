// npm start: builds the site and serves it. With --lan, other devices on the network can open it.

import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { giveUp, ROOT, readFlags } from "./lib/run.js";
import { serve } from "./lib/serve.js";

const USAGE = "Usage: npm start -- [--lan] [--port=8080]";
const flags = readFlags({ options: { lan: { type: "boolean" }, port: { type: "string" } } }, USAGE).values;
const [lan, asked] = [flags.lan, flags.port ?? process.env.PORT ?? "8080"];
if (!/^\d+$/.test(asked) || Number(asked) > 65_535) giveUp(`'${asked}' is not a port\n${USAGE}`);

/** @type {Record<string, string | undefined>} */
const WHY_NOT = { EADDRINUSE: "is in use", EACCES: "is reserved by the system" };

/** @param {NodeJS.ErrnoException} error Another port would be another site to the browser, with none of its games. */
function explain(error) {
  const why = WHY_NOT[error.code ?? ""];
  if (!why) throw error;
  return giveUp(
    `Port ${asked} ${why}. If 8-Puzzle is running already, it is at http://127.0.0.1:${asked}/\n` +
      "Otherwise stop what has the port, or choose another: npm start -- --port=9000\n" +
      "A browser keeps each port's games apart, so those saved at this one won't show there.",
  );
}

// Before the build, which may take minutes.
const where = { port: Number(asked), host: lan ? "0.0.0.0" : "127.0.0.1" };
const server = await serve(join(ROOT, "dist"), where).catch(explain);
await import("./build.js");

console.log(`\n8-Puzzle is at ${server.url}`);
for (const network of lan ? Object.values(networkInterfaces()).flat() : []) {
  if (network?.family === "IPv4" && !network.internal)
    console.log(`On your network: http://${network.address}:${server.port}/`);
}
console.log("Press Ctrl-C to stop.");
