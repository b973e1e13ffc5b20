// A static server for the built site.

import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves `folder` on the first free port from `port` up, or on any if that is 0.
 * @param {string} folder
 * @param {{ port?: number, host?: string }} [options]
 * @returns {Promise<{ port: number, url: string, close(): void }>}
 */
export function serve(folder, { port = 0, host = "127.0.0.1" } = {}) {
  const server = createServer(sirv(folder, { dev: true, etag: true, gzip: true }));
  return new Promise((resolve, reject) => {
    server.on("error", (/** @type {NodeJS.ErrnoException} */ error) =>
      error.code === "EADDRINUSE" ? resolve(serve(folder, { port: port + 1, host })) : reject(error),
    );
    server.listen(port, host, () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ port, url: `http://localhost:${port}/`, close: () => server.close().closeAllConnections() });
    });
  });
}
