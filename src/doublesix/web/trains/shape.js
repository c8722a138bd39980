// How the lanes share the board: one below the other where they can, and else in columns.

/** @import {Size} from "../core/size.js" */

/**
 * Lengths are in pixels.
 * @typedef {object} Shape
 * @property {number} columns
 * @property {number} rows With several columns, the station takes the first cell.
 * @property {number} station The width beside a single column.
 * @property {number} height Of a lane.
 * @property {boolean} isLong Whether the owner sits before the track, and not above it.
 * @property {number} plate The owner's width in a long lane, and height in a short one.
 * @property {number} end The width of the place at a train's end.
 * @property {number} track The room for tiles.
 * @property {number} hand The height of an open hand, or 0 where there is no room for one.
 * @property {number} unit A tile's width.
 * @property {boolean} crosswise Whether there is room for doubles to stand across the track.
 */

const GAP = 3;
const TARGET = 44;
const LONG = 520;
const TALLEST = 150;
/** A tile's two lengths with its side, in widths. */
const LYING = 1.09;
const STANDING = 2.09;
/** Below this, large pips are worth more than a double that stands across. */
const LEGIBLE = 30;

/**
 * @param {Size} board
 * @param {number} count Of lanes.
 * @param {boolean} hasOpenHands
 * @returns {Shape}
 */
export function shapeOf(board, count, hasOpenHands) {
  const { columns, rows } = gridOf(board, count);
  const station = columns === 1 ? clamp(38, board.width * 0.115, 140) : 0;
  const width = (board.width - station - GAP * (columns + 1)) / columns;
  const height = Math.min(TALLEST, (board.height - GAP) / rows - GAP);
  const isLong = width >= LONG;
  const end = clamp(TARGET, Math.min(height, width * 0.2), 84);
  const plate = isLong ? clamp(180, width * 0.27, 250) : clamp(16, height * 0.34, 28);
  // A long lane has a signal beyond its end, nearly as wide as the end itself.
  const track = width - (isLong ? plate + 1.85 * end : end) - 8;
  const depth = height - (isLong ? 6 : plate + 3);
  const hand = hasOpenHands && depth >= 62 ? Math.min(depth * 0.52, 56) : 0;
  const tiles = tilesIn(track, depth - hand, isLong);
  return { columns, rows, station, height, isLong, plate, end, track, hand, ...tiles };
}

/**
 * @param {Size} board
 * @param {number} count
 */
function gridOf({ width, height }, count) {
  const mostRows = Math.max(1, Math.floor((height - GAP) / (TARGET + GAP)));
  const isCramped = width < LONG && height / count < TARGET + 8;
  if (count <= mostRows && !(isCramped && count > 5)) return { columns: 1, rows: count };
  const columns = Math.max(2, Math.ceil((count + 1) / mostRows));
  return { columns, rows: Math.ceil((count + 1) / columns) };
}

/**
 * @param {number} track
 * @param {number} depth
 * @param {boolean} isLong
 */
function tilesIn(track, depth, isLong) {
  const largest = Math.min(isLong ? 54 : 38, track / 4.6);
  const standing = Math.min(largest, depth / STANDING);
  if (standing >= LEGIBLE) return { unit: Math.floor(standing), crosswise: true };
  const lying = Math.min(largest, 40, (depth * (isLong ? 0.86 : 1)) / LYING);
  return { unit: Math.floor(lying), crosswise: false };
}

/**
 * @param {number} least
 * @param {number} value
 * @param {number} most
 */
export function clamp(least, value, most) {
  return Math.max(least, Math.min(value, most));
}
