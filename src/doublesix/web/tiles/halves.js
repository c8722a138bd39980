// What one half of a tile shows: pips, a numeral or a picture. A half is 100 units square.

import { spriteHref } from "../core/art.js";
import { h } from "../core/dom.js";
import { settings } from "../core/settings.js";

/** @typedef {"dots" | "numerals" | "pictures"} Face */

/**
 * The pips of each number, as rows on a tile that stands upright.
 * @type {string[][]}
 */
const PATTERNS = [
  [],
  ["...", ".o.", "..."],
  ["..o", "...", "o.."],
  ["..o", ".o.", "o.."],
  ["o.o", "...", "o.o"],
  ["o.o", ".o.", "o.o"],
  ["o.o", "o.o", "o.o"],
  ["o.o", "ooo", "o.o"],
  ["ooo", "o.o", "ooo"],
  ["ooo", "ooo", "ooo"],
  ["ooo", "o.o", "o.o", "ooo"],
  ["o.o", ".o.", "o.o", ".o.", "o.o", ".o.", "o.o"],
  ["ooo", "ooo", "ooo", "ooo"],
];

/**
 * The face that tiles show under these rules and this device's settings.
 * @param {Rules} rules
 * @returns {Face}
 */
export function faceFor(rules) {
  if (rules.faces === "pictures" && !settings.flipped) return "pictures";
  return settings.pips === "numerals" ? "numerals" : "dots";
}

/**
 * @param {TileName} tile
 * @returns {number[]} The high half, then the low one.
 */
export function halvesOf(tile) {
  return tile.split("-").map(Number);
}

/**
 * A half, centred on (x, y). Pictures and numerals are always upright; pips turn with the tile.
 * @param {number} number
 * @param {Face} face
 * @param {{x?: number, y?: number, lying?: boolean, slant?: number}} [where]
 */
export function half(number, face, { x = 0, y = 0, lying = false, slant = 0 } = {}) {
  const turn = face === "dots" ? (lying ? 90 : 0) + slant : 0;
  // What stays upright on a slanted half has less room between its edges.
  const size = face === "dots" || slant === 0 ? "" : " scale(0.88)";
  const props = {
    key: face,
    class: { [`number-${number}`]: true },
    transform: `translate(${x} ${y})${turn ? ` rotate(${turn})` : ""}${size}`,
  };
  return h("g.half", props, marks(number, face));
}

/**
 * A half on its own, as a small picture.
 * @param {number} number
 * @param {Face} face
 */
export function halfPicture(number, face) {
  const props = { viewBox: "-50 -50 100 100", "aria-hidden": true };
  return h("svg.half-picture", props, half(number, face));
}

/**
 * What a free place asks for. A numeral is not mistaken for a tile, and shows a blank too.
 * @param {number} number
 * @param {Face} face
 */
export function placeMarker(number, face) {
  return halfPicture(number, face === "pictures" ? face : "numerals");
}

/**
 * @param {number} number
 * @param {Face} face
 */
function marks(number, face) {
  if (face === "pictures") {
    const href = spriteHref("pictures", `picture-${number}`);
    return h("use", { href, x: -40, y: -40, width: 80, height: 80 });
  }
  if (face === "numerals") return h("text.numeral", { class: { wide: number > 9 } }, number);
  // Each pip is a line of no length with a round cap, so one path draws them all.
  const dots = pipCentres(number).map(([x, y]) => `M${x} ${y}h0`);
  const d = dots.join("");
  const dense = number > 9;
  return h("g.pips", { class: { dense } }, h("path.pip-rim", { d }), h("path.pip", { d }));
}

/** @param {number} number */
function pipCentres(number) {
  const rows = PATTERNS[number];
  const spacing = rows.length > 3 ? 63 / (rows.length - 1) : 25;
  return rows.flatMap((row, down) => {
    const y = (down - (rows.length - 1) / 2) * spacing;
    return [...row].flatMap((mark, across) => (mark === "o" ? [[(across - 1) * 25, y]] : []));
  });
}

/** @param {TileName} tile */
export function isDouble(tile) {
  const [high, low] = halvesOf(tile);
  return high === low;
}
