// The page's worker, which keeps pattern tables between visits.

import { loadLibrary } from "./library.js";
import { Runner } from "./runner.js";
import { openTableStore } from "./table-store.js";

const ready = Promise.all([loadLibrary(), openTableStore()]).then(([library, tables]) => {
  library.keepTablesIn(tables);
  return { library, tables };
});

new Runner(self, ready).listen();
