// Keeps pattern tables in IndexedDB. Rust checks whatever comes back, so any failure here only
// costs a rebuild.

const STORE = "tables";
const CAP_BYTES = 256 << 20;

/** The key of a map from each table's name to its size, least recently used first. */
const USES = "uses";

/** Some browsers never answer, and the solver mustn't wait for them. */
const PATIENCE_MS = 1500;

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
    setTimeout(reject, PATIENCE_MS);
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
  /** @type {Map<string, number>} */
  const uses = new Map();
  // Release 1.0 recorded no uses, so its tables count as the oldest.
  for (const key of others.filter((key) => !known.has(key)))
    uses.set(key, (await attempt(() => store.get(key)))?.length ?? 0);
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
  const database = await attempt(() => {
    const request = indexedDB.open("eight-puzzle", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return request;
  });
  const store = (/** @type {IDBTransactionMode} */ mode) =>
    /** @type {IDBDatabase} */ (database).transaction(STORE, mode).objectStore(STORE);
  let names = new Set((await attempt(() => store("readonly").getAllKeys()))?.map(String));
  /** @type {Map<string, unknown>} */
  const fetched = new Map();
  let family = "";

  async function fetchFamily() {
    fetched.clear();
    const wanted = [...names].filter((name) => name.startsWith(family));
    await Promise.all(wanted.map(async (name) => fetched.set(name, await attempt(() => store("readonly").get(name)))));
    tables.fetching = undefined;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  async function use(name, bytes) {
    try {
      names = new Set(await recordUse(store("readwrite"), name, bytes.length));
    } catch {
      // There is no database, or it has closed.
    }
  }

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
      use(name, bytes);
      return bytes;
    },

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    async put(name, bytes) {
      if (await attempt(() => store("readwrite").put(bytes, name))) await use(name, bytes);
    },
  };
  return tables;
}
