// Runs the lab sheet's A* on boards of up to nine cells, with crates/wasm-small-solver.

import * as bindings from "./bindings.js";
import { serve } from "./serve-in-worker.js";

serve(bindings, new URL("../../pkg/eight_puzzle_bg.wasm", import.meta.url));
