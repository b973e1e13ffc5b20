// Whether an earlier release has left anything here. Only then is `migrate.js` loaded.

/** @import { Area, Store } from "./store.js" */

/** `migrating` is there from the first removal of anything old to the last. */
const OLD_NAMES = /^(game|real|lessons|learn|migrating|best:.*|record:.*)$/;

/**
 * @param {Store} store
 * @param {Area} area
 */
export const oldNames = (store, area) => store.names("", area).filter((name) => OLD_NAMES.test(name));

/**
 * For the start of a visit, and for whenever a tab of an earlier release may have stored more.
 * @param {Store} store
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
