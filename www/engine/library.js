// The module from crates/wasm-places: the forgiving readers, the console, the coach, the records and each
// other place's state. The page imports this only on demand.

import init, { internal } from "./bindings.js";
import { instantiate } from "./instantiate.js";

/** @type {Promise<void> | undefined} */
let loading;

/** Loads it once. A load that failed is tried again. */
export async function loadLibrary() {
  const load = () => instantiate(init, new URL("../../pkg/eight_puzzle_bg.wasm", import.meta.url));
  loading = loading?.catch(load) ?? load();
  await loading;
  return internal;
}
