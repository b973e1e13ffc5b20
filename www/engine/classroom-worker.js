// Runs any job by any method, with crates/wasm-classroom.

import * as bindings from "./bindings.js";
import { serve } from "./serve-in-worker.js";
import { openTableStore } from "./table-store.js";

serve(bindings, new URL("../../pkg/eight_puzzle_bg.wasm", import.meta.url), openTableStore);
