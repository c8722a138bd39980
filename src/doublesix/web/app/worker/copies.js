// The copies of this app's builds, a cache each. Other apps of the origin have caches too.

/** The app's address, which ends in a slash. */
export const ROOT = new URL(".", location.href).href;

const PREFIX = `doublesix ${new URL(ROOT).pathname} `;
/** It is put last, so a copy that has it is whole. */
const SEAL = "whole";

/**
 * @param {string} path Within a build's folder.
 * @param {string} build
 */
export function urlOf(path, build = BUILD) {
  return `${ROOT}${build}/${path}`;
}

/**
 * A browser that denies us its caches has no copy of anything.
 * @param {string} path
 * @param {string} build
 */
export function copyOf(path, build = BUILD) {
  return caches.match(urlOf(path, build), { cacheName: PREFIX + build }).catch(() => undefined);
}

/**
 * @param {string} path
 * @param {Response} response
 */
export async function put(path, response) {
  await (await caches.open(PREFIX + BUILD)).put(urlOf(path), response);
}

export async function isWhole() {
  return (await copyOf(SEAL)) !== undefined;
}

/** @param {string[]} paths All of the build's. The cache may have been cleared while it filled. */
export async function seal(paths) {
  const held = await (await caches.open(PREFIX + BUILD)).keys();
  if (held.length < paths.length) throw new Error("some copies are gone");
  await put(SEAL, new Response());
}

export async function otherBuilds() {
  const names = await caches.keys().catch(() => []);
  const builds = names.filter((name) => name.startsWith(PREFIX));
  return builds.map((name) => name.slice(PREFIX.length)).filter((build) => build !== BUILD);
}

export async function dropOtherBuilds() {
  await Promise.all((await otherBuilds()).map((build) => caches.delete(PREFIX + build)));
}
