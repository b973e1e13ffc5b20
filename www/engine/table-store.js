// Keeps pattern tables in IndexedDB. Rust checks whatever comes back, so any failure here only
// costs a rebuild.

const STORE = "tables";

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

export async function openTableStore() {
  const database = await attempt(() => {
    const request = indexedDB.open("eight-puzzle", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return request;
  });
  const store = (/** @type {IDBTransactionMode} */ mode) =>
    /** @type {IDBDatabase} */ (database).transaction(STORE, mode).objectStore(STORE);
  const names = new Set((await attempt(() => store("readonly").getAllKeys()))?.map(String));
  /** @type {Map<string, unknown>} */
  const fetched = new Map();
  let family = "";

  async function fetchFamily() {
    fetched.clear();
    const wanted = [...names].filter((name) => name.startsWith(family));
    await Promise.all(wanted.map(async (name) => fetched.set(name, await attempt(() => store("readonly").get(name)))));
    tables.fetching = undefined;
  }

  const tables = {
    /** @type {Promise<void> | undefined} */
    fetching: undefined,

    isFetching: () => tables.fetching !== undefined,

    /**
     * Rust asks this well before it takes a table, so it is the cue to fetch those of that size and goal.
     * @param {string} name
     */
    has(name) {
      const start = name.slice(0, name.lastIndexOf("-") + 1);
      if (start !== family) {
        family = start;
        tables.fetching = fetchFamily();
      }
      return names.has(name);
    },

    /** @param {string} name */
    take(name) {
      const bytes = fetched.get(name);
      fetched.delete(name);
      return bytes instanceof Uint8Array ? bytes : undefined;
    },

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    async put(name, bytes) {
      if (await attempt(() => store("readwrite").put(bytes, name))) names.add(name);
    },
  };
  return tables;
}
