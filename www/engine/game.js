// The first screen's module, from crates/wasm-game: the game, and small questions about boards in plain text.

import init, { internal } from "./bindings.js";
import { instantiate } from "./instantiate.js";

export const loadGame = () => instantiate(init, new URL("../../pkg/eight_puzzle_bg.wasm", import.meta.url));

export const { PlayState, SolutionChoice, after, dailyNumber, layout, position, steps } = internal;
