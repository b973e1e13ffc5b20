// The first screen's module: the game, and small questions about boards in plain text. In a built
// site, this file's pkg/ is a build with nothing else in it.

import init, { internal } from "../../pkg/eight_puzzle.js";
import { instantiate } from "./instantiate.js";

export const loadGame = () => instantiate(init, new URL("../../pkg/eight_puzzle_bg.wasm", import.meta.url));

export const { Game, after, dailyNumber, layout, position, steps } = internal;
