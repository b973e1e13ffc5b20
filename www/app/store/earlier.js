// Whether an earlier release has left anything here. Only then is `migrate.js` loaded.

import { oldNames } from "./old-names.js";

/**
 * For the start of a visit, and for whenever a tab of an earlier release may have stored more.
 * @param {import("./store.js").Store} store
 * @param {import("../notices.js").Notices} notices
 * @returns {() => Promise<boolean>} Whether nothing old is left.
 */
export function migrator(store, notices) {
  let turn = Promise.resolve(true);
  const run = async () =>
    oldNames(store, "localStorage").length + oldNames(store, "sessionStorage").length === 0 ||
    (await notices.later(import("./migrate.js").then(({ migrate }) => migrate(store, notices)))) === true;
  return () => {
    turn = turn.then(run);
    return turn;
  };
}
