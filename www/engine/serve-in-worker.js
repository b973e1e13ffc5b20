// What the page's three solver workers share: a module's jobs, and pattern tables that outlast a visit.

import { instantiate } from "./instantiate.js";
import { Runner } from "./runner.js";

/** A worker's end has no event, but frees its locks. So the client, which asks for this one, hears of it. */
function holdLockForLife() {
  const holding = new Promise((resolve, reject) => {
    const lock = `eight-puzzle:worker:${crypto.randomUUID()}`;
    const hold = () => {
      resolve(self.postMessage({ type: "holding", lock }));
      return new Promise(() => {});
    };
    navigator.locks.request(lock, hold).catch(reject);
  });
  // Plain HTTP has no locks, and a browser that blocks storage refuses them.
  return holding.catch(() => {});
}

/**
 * @param {typeof import("./bindings.js")} bindings
 * @param {URL} address Of the module's wasm.
 * @param {typeof import("./table-store.js").openTableStore} [openTableStore]
 */
export function serve({ default: init, internal: module }, address, openTableStore) {
  // A lock can keep a page out of the back/forward cache, so the frame in someone else's page takes none.
  const [store, lock] = self.name === "persistent" ? [openTableStore?.(), holdLockForLife()] : [];
  const ready = Promise.all([store, lock, instantiate(init, address)]).then(([tables]) => {
    if (tables) module.keepTablesIn(tables);
    return { module, tables };
  });
  // The latest run is the one that someone is waiting for.
  new Runner(self, ready, (runs) => runs.at(-1)).listen();
}
