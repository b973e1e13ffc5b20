// npm start: builds the site and serves it. With --lan, other devices on the network can open it.

import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { giveUp, ROOT } from "./lib/run.js";
import { serve } from "./lib/serve.js";

function readOptions() {
  try {
    const { lan, port } = parseArgs({
      options: { lan: { type: "boolean" }, port: { type: "string", default: process.env.PORT ?? "8080" } },
    }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`'${port}' is not a port`);
    return { lan, port: Number(port) };
  } catch (error) {
    return giveUp(`${/** @type {Error} */ (error).message}\nUsage: npm start -- [--lan] [--port 8080]`);
  }
}

const { lan, port } = readOptions();
await import("./build.js");
const server = await serve(join(ROOT, "dist"), { port, host: lan ? "0.0.0.0" : "127.0.0.1" });

console.log(`\n8-Puzzle is at ${server.url}`);
for (const network of lan ? Object.values(networkInterfaces()).flat() : []) {
  if (network?.family === "IPv4" && !network.internal)
    console.log(`On your network: http://${network.address}:${server.port}/`);
}
console.log("Press Ctrl-C to stop.");
