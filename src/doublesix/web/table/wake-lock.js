// Keeps a phone from sleeping in mid-game, where the browser allows it.

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  #held = null;
  #isWanted = false;

  /** @param {AbortSignal} signal Ends the lock for good. */
  constructor(signal) {
    // The browser lets go of the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.#update(), { signal });
    signal.addEventListener("abort", () => this.want(false));
  }

  /** @param {boolean} isWanted */
  want(isWanted) {
    this.#isWanted = isWanted;
    this.#update();
  }

  #update() {
    if (this.#isWanted && !document.hidden) {
      // Plain HTTP has no wake lock, and a low battery refuses it. The game goes on without.
      this.#held ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
      return;
    }
    this.#held?.then((lock) => lock?.release());
    this.#held = null;
  }
}
