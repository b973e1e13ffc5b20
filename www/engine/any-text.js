// Bytes to text in any encoding. Its tables are a module of their own, loaded when a file is opened.

import init, { decode } from "../../target/modules/decoder/eight_puzzle.js";
import { instantiate } from "./instantiate.js";

/** @type {typeof import("./utf-text.js").textOf} */
export async function textOf(file) {
  await instantiate(init, new URL("../../pkg/decoder/eight_puzzle_bg.wasm", import.meta.url));
  return decode(new Uint8Array(await file.arrayBuffer()));
}
