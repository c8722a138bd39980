// A new build takes over between games, and in all tabs at once.
//
// A tab shares one lock for as long as it is away from the first screen. Whoever gets that lock
// alone knows that no tab is, not even a frozen one that could answer no question.

import { builtUrl } from "../net/device/built.js";
import { ask, OWN_BUILD, registration } from "./registration.js";

const LOCK = `doublesix ${builtUrl("../")}`;
/** Nothing tells of a lock that another tab has let go. */
const OFFER_MS = 3000;
const CHECK_MS = 60 * 60 * 1000;

/** @type {ServiceWorkerRegistration | null} */
let found = null;
/** @type {(() => void) | null} Set while this tab is in use. */
let release = null;

export function isUpdateWaiting() {
  return Boolean(found?.waiting && found.active);
}

export async function watchForUpdates() {
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.addEventListener("controllerchange", followWorker);
  await registration();
  found = await navigator.serviceWorker.ready;
  // A browser looks for a new build when a page is loaded, but an installed app stays open for weeks.
  const check = () => document.hidden || found?.update().catch(() => null);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, CHECK_MS);
  setInterval(offerUpdate, OFFER_MS);
  offerUpdate();
}

/** @param {boolean} isInUse Whether loading this tab again would disturb somebody. */
export function setInUse(isInUse) {
  if (!navigator.locks || isInUse === (release !== null)) return;
  if (release) {
    release();
    release = null;
    return;
  }
  const released = new Promise((resolve) => {
    release = () => resolve(null);
  });
  navigator.locks.request(LOCK, { mode: "shared" }, () => released).then(offerUpdate, () => null);
}

function offerUpdate() {
  if (!isUpdateWaiting() || release) return;
  navigator.locks.request(LOCK, { ifAvailable: true }, (lock) => {
    if (lock) found?.waiting?.postMessage("take-over");
  });
}

/** The files of this page's build are gone with its worker. Every move is saved, so none is lost. */
async function followWorker() {
  const { controller } = navigator.serviceWorker;
  if (controller && (await ask(controller, "build")) !== OWN_BUILD) location.reload();
}
