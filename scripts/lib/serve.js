// A static server for the built site.

import { createServer } from "node:http";
import sirv from "sirv";

/**
 * As GitHub Pages does, so that a page elsewhere can embed the puzzle.
 * @param {import("node:http").ServerResponse} response
 */
const setHeaders = (response) => response.setHeader("Access-Control-Allow-Origin", "*");

/**
 * Serves `folder` on a port, or on any free one if that is 0.
 * @param {string} folder
 * @param {{ port?: number, host?: string }} [options]
 * @returns {Promise<{ port: number, url: string, close(): void }>}
 */
export function serve(folder, { port = 0, host = "127.0.0.1" } = {}) {
  const server = createServer(sirv(folder, { dev: true, etag: true, gzip: true, setHeaders }));
  return new Promise((resolve, reject) => {
    server.on("error", reject);
    server.listen(port, host, () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ port, url: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() });
    });
  });
}
