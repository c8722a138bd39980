// The page's end of the service worker.

import { builtUrl } from "../net/device/built.js";

/** A game matters more than sharing its downloads with a worker that is slow to come. */
const PATIENCE_MS = 5000;

/** The name of this page's build. */
export const OWN_BUILD = builtUrl("").split("/").at(-2);

/** @type {Promise<ServiceWorkerRegistration | null> | undefined} */
let registering;

/** Null without HTTPS, where the browser allows no worker, and if it could not be fetched. */
export function registration() {
  registering ??= register();
  return registering;
}

/** Settles when what the page fetches goes through the worker, or when it is not going to. */
export function whenControlled() {
  return new Promise((resolve) => {
    const workers = navigator.serviceWorker;
    if (!workers || workers.controller) return resolve(null);
    workers.addEventListener("controllerchange", resolve);
    // A worker that is active already has been passed by, as after a forced reload.
    registration().then((found) => (!found || found.active) && resolve(null));
    setTimeout(resolve, PATIENCE_MS);
  });
}

/**
 * @param {ServiceWorker} worker
 * @param {ToServiceWorker} question
 * @returns {Promise<any>}
 */
export function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

async function register() {
  const workers = navigator.serviceWorker;
  if (!workers) return null;
  try {
    // Registering again would fail with no network.
    const known = await workers.getRegistration();
    const isOurs = known?.scope === builtUrl("../") && known.active;
    return isOurs ? known : await workers.register(builtUrl("../service-worker.js"));
  } catch {
    registering = undefined;
    return null;
  }
}
