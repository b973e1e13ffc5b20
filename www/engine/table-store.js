// Keeps pattern tables in IndexedDB. Rust checks whatever comes back, so any failure here only
// costs a rebuild.

const STORE = "tables";
const CAP_BYTES = 256 << 20;

/** The key of a map from each table's name to its size, least recently used first. */
const USES = "uses";

const LONGEST_WAIT_MS = 1500;

/**
 * Some browsers never answer, and the solver mustn't wait for them. The work itself goes on, so a
 * slow store still keeps all that it is given.
 * @param {Promise<unknown>} work
 */
const waitAWhile = (work) => Promise.race([work, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);

/**
 * @template T
 * @param {() => IDBRequest<T>} begin
 * @returns {Promise<T | undefined>}
 */
function attempt(begin) {
  /** @type {Promise<T | undefined>} */
  const result = new Promise((resolve, reject) => {
    const request = begin();
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
  return result.catch(() => undefined);
}

/**
 * Makes `name` the most recently used, and deletes the tables that then don't fit. It all happens
 * in one transaction, so tabs need no lock.
 * @param {IDBObjectStore} store
 * @param {string} name
 * @param {number} size
 * @returns {Promise<string[]>} The names that are left.
 */
async function recordUse(store, name, size) {
  const [keys, recorded] = await Promise.all([attempt(() => store.getAllKeys()), attempt(() => store.get(USES))]);
  if (!keys) return [];
  /** @type {Map<string, number>} */
  const known = recorded instanceof Map ? recorded : new Map();
  const others = keys.map(String).filter((key) => key !== USES && key !== name);
  // A table whose use was never recorded counts as the oldest.
  const uses = new Map(others.filter((key) => !known.has(key)).map((key) => [key, 0]));
  for (const [key, bytes] of known) if (others.includes(key)) uses.set(key, bytes);
  uses.set(name, size);

  let total = [...uses.values()].reduce((sum, bytes) => sum + bytes);
  for (const [key, bytes] of uses) {
    if (total <= CAP_BYTES) break;
    attempt(() => store.delete(key));
    uses.delete(key);

    total -= bytes;
  }
  await attempt(() => store.put(uses, USES));
  return [...uses.keys()];
}

export async function openTableStore() {
  const opening = attempt(() => {
    const request = indexedDB.open("eight-puzzle", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return request;
  });

  /**
   * One transaction. They run in the order that they are asked for.
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<unknown>} work
   */
  async function transact(mode, work) {
    try {
      const database = await opening;
      if (database) await work(database.transaction(STORE, mode).objectStore(STORE));
    } catch {
      // The database has closed, or is full.
    }
  }

  /** @type {Set<string>} */
  let names = new Set();
  await waitAWhile(
    transact("readonly", async (store) => {
      names = new Set((await attempt(() => store.getAllKeys()))?.map(String));
    }),
  );
  /** @type {Map<string, unknown>} */
  const fetched = new Map();
  let family = "";

  async function fetchFamily() {
    fetched.clear();
    const wanted = [...names].filter((name) => name.startsWith(family));
    for (const name of wanted) fetched.set(name, undefined);
    const fetchOne = (/** @type {string} */ name) =>
      transact("readonly", async (store) => {
        const bytes = await attempt(() => store.get(name));
        // One that comes late may no longer be wanted.
        if (fetched.has(name)) fetched.set(name, bytes);
      });
    await waitAWhile(Promise.all(wanted.map(fetchOne)));
    tables.fetching = undefined;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   * @param {boolean} isNew A new table is stored with its use, so that nothing comes between them.
   */
  const use = (name, bytes, isNew) =>
    transact("readwrite", async (store) => {
      if (isNew && !(await attempt(() => store.put(bytes, name)))) return;
      names = new Set(await recordUse(store, name, bytes.length));
    });

  const tables = {
    /** @type {Promise<void> | undefined} */
    fetching: undefined,

    isFetching: () => tables.fetching !== undefined,

    /**
     * Rust asks this well before it takes a table, so it is the cue to fetch those of that size and goal.
     * It asks again for one that it took only if it has since dropped it.
     * @param {string} name
     */
    has(name) {
      const start = name.slice(0, name.lastIndexOf("-") + 1);
      const wasTaken = names.has(name) && !fetched.has(name) && !tables.fetching;
      if (start !== family || wasTaken) {
        family = start;
        tables.fetching = fetchFamily();
      }
      return names.has(name);
    },

    /** @param {string} name */
    take(name) {
      const bytes = fetched.get(name);
      fetched.delete(name);
      if (!(bytes instanceof Uint8Array)) return undefined;
      use(name, bytes, false);
      return bytes;
    },

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    put: (name, bytes) => use(name, bytes, true),
  };
  return tables;
}
