// Rows of upright tiles in a box of fixed size, each on a target that a finger can hit.

/** @import {Size} from "../core/size.js" */

/**
 * In pixels: the width of a tile, the target that it lies on, and all the targets together.
 * @typedef {{tile: number, slot: Size, whole: Size, scrolls: boolean}} Packing
 */

const TARGET = 44;
/** A tile's height, with its side, in widths. */
const TALL = 2.09;
/** The room between neighbours, in widths. */
const GAP = 0.12;

/**
 * The rows that show the tiles largest, and among those the fewest.
 * @param {number} count
 * @param {Size} box
 * @param {number} largest The widest that a tile may be.
 * @returns {Packing}
 */
export function pack(count, box, largest) {
  const mostRows = Math.max(1, Math.floor(box.height / TARGET));
  const candidates = [];
  for (let rows = 1; rows <= mostRows; rows++) {
    const columns = Math.max(1, Math.ceil(count / rows));
    const room = { width: box.width / columns, height: box.height / rows };
    if (room.width >= TARGET) candidates.push(inRows(rows, columns, room, largest));
  }
  candidates.sort((a, b) => b.tile - a.tile);
  return candidates[0] ?? strip(count, box, Math.min(largest, widthIn(box.height / mostRows)));
}

/**
 * Tiles of a given width that go on sideways. Half a column shows at the edge, to say so.
 * @param {number} count
 * @param {Size} box
 * @param {number} tile
 * @returns {Packing}
 */
export function strip(count, box, tile) {
  const least = slotFor(tile);
  const rows = Math.max(1, Math.floor(box.height / least.height));
  const columnsShown = Math.max(1, Math.floor(box.width / least.width - 0.5)) + 0.5;
  const width = Math.max(least.width, Math.floor(box.width / columnsShown));
  const whole = { width: width * Math.ceil(count / rows), height: least.height * rows };
  return { tile, slot: { width, height: least.height }, whole, scrolls: true };
}

/**
 * The custom properties by which the style sheet lays a packing out.
 * @param {Packing} packing
 */
export function packingStyle({ tile, slot, whole }) {
  return {
    "--tile": `${tile}px`,
    "--slot-width": `${slot.width}px`,
    "--slot-height": `${slot.height}px`,
    "--row-width": `${whole.width}px`,
  };
}

/**
 * @param {number} rows
 * @param {number} columns
 * @param {Size} room The most that one tile may take.
 * @param {number} largest
 * @returns {Packing}
 */
function inRows(rows, columns, room, largest) {
  const tile = Math.min(largest, room.width / (1 + GAP), widthIn(room.height));
  const slot = slotFor(tile);
  const whole = { width: slot.width * columns, height: slot.height * rows };
  return { tile, slot, whole, scrolls: false };
}

/** @param {number} tile */
export function slotFor(tile) {
  return {
    width: Math.max(TARGET, Math.floor(tile * (1 + GAP))),
    height: Math.max(TARGET, Math.floor(tile * (TALL + GAP))),
  };
}

/** @param {number} height Of a row. */
export function widthIn(height) {
  return height / (TALL + GAP);
}
