// The shuffle of `rules/dealing/shuffle.py`, done again here so that the page need not trust the server.

import { sha256Words } from "./sha256.js";

/** @typedef {{secret: string, contributions: (string | null)[]}} Shuffle */

const WORD_RANGE = 2 ** 32;

/**
 * The face-down tiles by position.
 * @param {Shuffle} shuffle
 * @param {number} highest
 * @param {TileName | null} [centre] A double that is set aside before the tiles are mixed.
 * @returns {TileName[]}
 */
export function tileOrder(shuffle, highest, centre = null) {
  const order = fullSet(highest).filter((tile) => tile !== centre);
  const words = wordsFor("order", shuffle);
  for (let last = order.length - 1; last > 0; last--) {
    const other = below(last + 1, words);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/**
 * The seat that the lot falls on.
 * @param {Shuffle} shuffle
 */
export function lot(shuffle) {
  return below(shuffle.contributions.length, wordsFor("lot", shuffle));
}

/**
 * Every tile of a set, in the order 0-0, 1-0, 1-1, 2-0 and so on.
 * @param {number} highest
 * @returns {TileName[]}
 */
export function fullSet(highest) {
  const tiles = [];
  for (let high = 0; high <= highest; high++) {
    for (let low = 0; low <= high; low++) tiles.push(`${high}-${low}`);
  }
  return tiles;
}

/**
 * @param {string} purpose
 * @param {Shuffle} shuffle
 * @returns {Generator<number, never>}
 */
function* wordsFor(purpose, { secret, contributions }) {
  const prefix = [purpose, secret, ...contributions.map((text) => text ?? "")].join(":");
  for (let counter = 0; ; counter++) yield* sha256Words(`${prefix}:${counter}`);
}

/**
 * @param {number} limit
 * @param {Generator<number, never>} words
 */
function below(limit, words) {
  const fair = WORD_RANGE - (WORD_RANGE % limit);
  let word = words.next().value;
  while (word >= fair) word = words.next().value;
  return word % limit;
}
