// The files that `make site` puts beside the page's own.

/** @param {string} path Within this build's folder. */
export function builtUrl(path) {
  return new URL(`../../../${path}`, import.meta.url).href;
}
