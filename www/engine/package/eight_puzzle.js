// The npm package: what wasm-pack exports, and `solveAsync`. The build joins it into pkg/eight_puzzle.js.

import * as bindings from "../../../pkg/eight_puzzle.js";
import { onceStarted } from "./module.js";

export { internal } from "../../../pkg/eight_puzzle.js";
export { init as default, initSync } from "./module.js";
export { solveAsync } from "./solve-async.js";

export const isSolvable = onceStarted(bindings.isSolvable);
export const move = onceStarted(bindings.move);
export const shuffle = onceStarted(bindings.shuffle);
export const solve = onceStarted(bindings.solve);
