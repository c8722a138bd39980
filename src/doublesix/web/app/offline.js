// Having the service worker keep the whole app, and knowing how far it has come.

import { ask, registration } from "./registration.js";

const RETRY_MS = 20_000;
/** A worker that the browser has ended never answers. */
const SILENCE_MS = 30_000;

/** @type {Keeping | "insecure" | "refused" | "unknown"} */
export let keeping = "unknown";

let wake = () => {};

/** @param {() => void} onChange */
export async function keepOffline(onChange) {
  addEventListener("online", retryKeeping);
  navigator.serviceWorker?.addEventListener("controllerchange", retryKeeping);
  // An app that is whole says so at once, and should not seem to be fetching before that.
  const slow = setTimeout(() => {
    keeping = "fetching";
    onChange();
  }, 1000);
  for (;;) {
    const state = await attempt();
    clearTimeout(slow);
    keeping = state;
    onChange();
    if (state === "ready" || state === "insecure") return;
    if (state !== "fetching" && (await pause(RETRY_MS))) {
      keeping = "fetching";
      onChange();
    }
  }
}

export function retryKeeping() {
  wake();
}

/** @returns {Promise<typeof keeping>} */
async function attempt() {
  if (!isSecureContext) return "insecure";
  if (!(await registration())) return "refused";
  const answer = navigator.serviceWorker.ready.then(({ active }) => active && ask(active, "keep"));
  const silence = new Promise((resolve) => setTimeout(resolve, SILENCE_MS, "cut"));
  return Promise.race([answer, silence]);
}

/**
 * @param {number} ms
 * @returns {Promise<boolean>} Whether somebody has cut it short.
 */
function pause(ms) {
  return new Promise((resolve) => {
    wake = () => resolve(true);
    setTimeout(resolve, ms, false);
  });
}
