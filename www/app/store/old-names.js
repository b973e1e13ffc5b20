// The names that earlier releases stored under.

/** @import { Area, Store } from "./store.js" */

/** `migrating` is there from the first removal of anything old to the last. */
const OLD_NAMES = /^(game|real|lessons|learn|migrating|best:.*|record:.*)$/;

/**
 * @param {Store} store
 * @param {Area} area
 */
export const oldNames = (store, area) => store.names("", area).filter((name) => OLD_NAMES.test(name));
