// Keeps a phone's screen on. A locked screen hides the page, while the player's clock runs on.

/**
 * Returns a function that says whether the screen has to stay on.
 * @param {AbortSignal} signal The screen may lock again when it is aborted.
 */
export function wakeLock(signal) {
  let isNeeded = false;
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  const renew = () => {
    lock?.then((held) => held?.release());
    // A browser has no wake lock over plain http, and refuses one when the battery is low.
    lock = isNeeded && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
  };
  /** @param {boolean} needed */
  const keepAwake = (needed) => {
    if (needed === isNeeded) return;
    isNeeded = needed;
    renew();
  };
  // The browser takes the lock away whenever the page is hidden.
  document.addEventListener("visibilitychange", renew, { signal });
  signal.addEventListener("abort", () => keepAwake(false));
  return keepAwake;
}
