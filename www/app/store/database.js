// An IndexedDB database with one store, which never throws.

/** Some browsers never answer. */
const PATIENCE_MS = 3000;

/**
 * One transaction, on a connection of its own, as Safari drops those that are left open.
 * @template T
 * @param {{ database: string, store: string, keys?: IDBObjectStoreParameters }} where
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} begin
 * @returns {Promise<T | undefined>} Nothing if it failed.
 */
export function transact(where, mode, begin) {
  /** @type {Promise<IDBDatabase>} */
  const opening = new Promise((resolve, reject) => {
    const request = indexedDB.open(where.database, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(where.store, where.keys);
    [request.onsuccess, request.onerror] = [() => resolve(request.result), reject];
    setTimeout(reject, PATIENCE_MS);
  });
  /** @type {(database: IDBDatabase) => Promise<T>} */
  const work = (database) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction(where.store, mode);
      const result = begin(transaction.objectStore(where.store));
      [transaction.oncomplete, transaction.onabort] = [() => resolve(result), reject];
      database.close();
    });
  return opening.then(work).catch(() => undefined);
}
