// Keeps the screen on for someone whose hands are on their puzzle.

/** @returns {(isWanted: boolean) => void} Call it within the tap: Safari refuses a first lock later. */
export function wakeLock() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let isWanted = false;

  // The browser drops the lock whenever the tab is hidden, and may refuse it on a low battery.
  function update() {
    if (isWanted && !document.hidden) {
      lock ??= navigator.wakeLock?.request("screen").catch(() => {
        // So that the next tap asks again, as Safari needs after a reload.
        lock = undefined;
        return undefined;
      });
    } else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  }

  document.addEventListener("visibilitychange", update);
  return (wish) => {
    isWanted = wish;
    update();
  };
}
