// npm start: builds the site and serves it. With --lan, other devices on the network can open it.

import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { giveUp, ROOT, readFlags } from "./lib/run.js";
import { serve } from "./lib/serve.js";

const USAGE = "Usage: npm start -- [--lan] [--port=8080]";
const flags = readFlags({ options: { lan: { type: "boolean" }, port: { type: "string" } } }, USAGE).values;
const [lan, asked] = [flags.lan, flags.port ?? process.env.PORT ?? "8080"];
if (!/^\d+$/.test(asked) || Number(asked) > 65_535) giveUp(`'${asked}' is not a port\n${USAGE}`);

await import("./build.js");
const server = await serve(join(ROOT, "dist"), { port: Number(asked), host: lan ? "0.0.0.0" : "127.0.0.1" });

console.log(`\n8-Puzzle is at ${server.url}`);
for (const network of lan ? Object.values(networkInterfaces()).flat() : []) {
  if (network?.family === "IPv4" && !network.internal)
    console.log(`On your network: http://${network.address}:${server.port}/`);
}
console.log("Press Ctrl-C to stop.");
