// The page's worker, which keeps pattern tables between visits.

import { loadLibrary } from "./library.js";
import { Runner } from "./runner.js";
import { openTableStore } from "./table-store.js";

const store = self.name === "keeping" ? openTableStore() : undefined;
const ready = Promise.all([loadLibrary(), store]).then(([library, tables]) => {
  if (tables) library.keepTablesIn(tables);
  return { library, tables };
});

// The latest run is the one that someone is waiting for.
new Runner(self, ready, (runs) => runs.at(-1)).listen();
