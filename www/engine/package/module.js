// Starts the package's module, in a page or in Node.

import * as bindings from "../../../pkg/eight_puzzle.js";
import { builtin } from "./node.js";

export let isStarted = false;
/** @type {ReturnType<typeof bindings.default> | undefined} */
let starting;

/** Node can't fetch a file. */
function ownFile() {
  const [address, files] = [new URL("../../../pkg/eight_puzzle_bg.wasm", import.meta.url), builtin("fs/promises")];
  return files && address.protocol === "file:" ? { module_or_path: files.readFile(address) } : undefined;
}

/** @type {typeof bindings.default} */
export async function init(source) {
  try {
    starting ??= bindings.default(isStarted ? undefined : (source ?? ownFile()));
    const exports = await starting;
    isStarted = true;
    return exports;
  } finally {
    starting = undefined;
  }
}

/** @type {typeof bindings.initSync} */
export function initSync(source) {
  const exports = bindings.initSync(source);
  isStarted = true;
  return exports;
}

/**
 * Without this, a call that came too soon would fail with words about `undefined`.
 * @template {unknown[]} Given
 * @template Result
 * @param {(...given: Given) => Result} call
 * @returns {(...given: Given) => Result}
 */
export const onceStarted =
  (call) =>
  (...given) => {
    if (!isStarted) throw new Error("eight-puzzle isn't started yet: call `await init()` first");
    return call(...given);
  };
