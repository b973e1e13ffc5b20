// Reads .xlsx and .ods files. The library that does it is a module of its own, loaded when one is opened.

import init, { sheets } from "../../target/modules/workbook/eight_puzzle.js";
import { instantiate } from "./instantiate.js";

/** @type {typeof import("./no-workbooks.js").sheetsOf} */
export async function sheetsOf(file) {
  await instantiate(init, new URL("../../pkg/workbook/eight_puzzle_bg.wasm", import.meta.url));
  return sheets(new Uint8Array(await file.arrayBuffer()));
}
