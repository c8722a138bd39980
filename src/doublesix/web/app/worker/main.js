// The service worker of one build. It answers for that build's files and the entry page alone.

import { dropOtherBuilds, isWhole, ROOT, urlOf } from "./copies.js";
import { DIGESTS, keepAll, respond } from "./fetching.js";

/** Browsers end a worker that dwells on one event, so the page is answered and asks again. */
const ANSWER_MS = 15_000;

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));

/** @type {Promise<Keeping> | null} */
let keeping = null;

// The first worker starts at once, to share the page's downloads. An update waits until it is whole.
worker.addEventListener("install", (event) => {
  if (worker.registration.active) event.waitUntil(keepAll());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), dropOtherBuilds()]));
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(ROOT)) return;
  const name = address.slice(ROOT.length) || "index.html";
  const path = address.startsWith(urlOf("")) ? address.slice(urlOf("").length) : "";
  if (Object.hasOwn(ENTRIES, name)) event.respondWith(entry(name, event.request));
  else if (DIGESTS.has(path)) event.respondWith(respond(path));
});

worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  if (event.data === "build") port.postMessage(BUILD);
  if (event.data === "keep") event.waitUntil(keep().then((state) => port.postMessage(state)));
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
});

/**
 * While files are missing, the host is asked first: it may have another build by now.
 * @param {string} name
 * @param {Request} request
 */
async function entry(name, request) {
  const { type, text } = ENTRIES[name];
  const own = new Response(text, { headers: { "Content-Type": type } });
  return (await isWhole()) ? own : fetch(request).catch(() => own);
}

/** @returns {Promise<Keeping>} */
function keep() {
  keeping ??= attemptToKeep().finally(() => {
    keeping = null;
  });
  /** @type {Promise<Keeping>} */
  const meanwhile = new Promise((resolve) => setTimeout(resolve, ANSWER_MS, "fetching"));
  return Promise.race([keeping, meanwhile]);
}

/** @returns {Promise<Keeping>} */
async function attemptToKeep() {
  try {
    await keepAll();
    return "ready";
  } catch (error) {
    return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "cut";
  }
}
