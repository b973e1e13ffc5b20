// When the user last saved a backup, or declined to.

/** @import { Store } from "../../app/store/store.js" */

const QUIET_MS = 30 * 86_400_000;

/** @param {Store} store */
export const noteBackup = (store) => store.put("safety", { ...store.get("safety"), remindedAt: Date.now() });

/** @param {Store} store */
export const isReminderDue = (store) => !(Math.abs(Date.now() - Number(store.get("safety").remindedAt)) < QUIET_MS);
