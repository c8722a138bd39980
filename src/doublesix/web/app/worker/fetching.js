// Fetching the build's files: each only once, however many ask, and kept only if it is sound.

import { copyOf, isWhole, otherBuilds, put, seal, urlOf } from "./copies.js";

/** @typedef {{response: Promise<Response>, kept: Promise<void>}} Download */

/** Less than the page waits, so that its next attempt never joins a dead one. */
const STALL_MS = 25_000;
const KEPT_HEADERS = ["Content-Type", "ETag"];

/** @type {Map<string, string>} */
export const DIGESTS = new Map(GROUPS.flatMap(Object.entries));

/** @type {Map<string, Download>} */
const running = new Map();
let line = new AbortController();
let stall = 0;

class UnsoundError extends Error {}

/**
 * A file that is not here yet is passed on as it arrives, so that the page can show progress.
 * @param {string} path
 */
export async function respond(path) {
  const download = running.get(path);
  const copy = download ? undefined : await copyOf(path);
  return copy ?? (await (download ?? shared(path)).response).clone();
}

/** Get every file that is missing. What an earlier attempt got is not fetched again. */
export async function keepAll() {
  if (await isWhole()) return;
  const others = await otherBuilds();
  for (const group of GROUPS) {
    await Promise.all(Object.keys(group).map((path) => keep(path, others)));
  }
  await seal([...DIGESTS.keys()]);
}

/**
 * @param {string} path
 * @param {string[]} others Builds that may have the very same file.
 */
async function keep(path, others) {
  for (const build of others) {
    const copy = await copyOf(path, build);
    if (copy && (await isSound(path, await copy.clone().blob()))) return put(path, copy);
  }
  const download = running.get(path);
  if (download) await download.kept;
  else if (!(await copyOf(path))) await shared(path).kept;
}

/** @param {string} path */
function shared(path) {
  const known = running.get(path);
  if (known) return known;
  // What the page fetched before there was a worker lies in the browser's own cache.
  const { response, kept } = start(path, "force-cache");
  const mended = kept.catch((error) => {
    if (error instanceof UnsoundError) return start(path, "reload").kept;
    throw error;
  });
  const download = { response, kept: mended };
  running.set(path, download);
  const forget = () => running.delete(path);
  mended.then(forget, forget);
  return download;
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 * @returns {Download}
 */
function start(path, cache) {
  stir();
  const response = fetch(urlOf(path), { cache, signal: line.signal });
  return { response, kept: response.then((arriving) => store(path, arriving.clone())) };
}

/** On a slow line one file may wait long behind others, so only silence on all of them counts. */
function stir() {
  clearTimeout(stall);
  stall = setTimeout(() => {
    line.abort();
    line = new AbortController();
  }, STALL_MS);
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function store(path, response) {
  const chunks = [];
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    stir();
  }
  const body = new Blob(chunks);
  if (!(await isSound(path, body))) throw new UnsoundError(`${path} is not the build's`);
  const headers = KEPT_HEADERS.map((name) => [name, response.headers.get(name) ?? ""]);
  await put(path, new Response(body, { headers: Object.fromEntries(headers) }));
}

/**
 * A host's error page, or a file that was cut short, must never be kept for good.
 * @param {string} path
 * @param {Blob} body
 */
async function isSound(path, body) {
  const digest = new DataView(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return digest.getBigUint64(0) === BigInt(`0x${DIGESTS.get(path)}`);
}
