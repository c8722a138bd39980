// JSON merge patches (RFC 7386): objects merge, null removes, and anything else replaces.

/** @typedef {Record<string, any>} Patch */

/**
 * @param {unknown} target
 * @param {Patch} patch
 * @returns {Patch}
 */
export function patched(target, patch) {
  // A map, because a key may be a name that somebody typed, such as "__proto__".
  const entries = new Map(isObject(target) ? Object.entries(target) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) entries.delete(key);
    else entries.set(key, isObject(value) ? patched(entries.get(key), value) : value);
  }
  return Object.fromEntries(entries);
}

/**
 * One patch that does what two do in turn, provided that neither removes a whole object.
 * @param {Patch} first
 * @param {Patch} second
 * @returns {Patch}
 */
export function joined(first, second) {
  const entries = new Map(Object.entries(first));
  for (const [key, value] of Object.entries(second)) {
    const earlier = entries.get(key);
    entries.set(key, isObject(earlier) && isObject(value) ? joined(earlier, value) : value);
  }
  return Object.fromEntries(entries);
}

/**
 * @param {unknown} value
 * @returns {value is Patch}
 */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
