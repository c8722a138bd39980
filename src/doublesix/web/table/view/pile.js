// Face-down tiles: the whole set while hands are picked, and then the pile.

import { frameTable } from "../../board/board.js";
import { figure } from "../../board/seats.js";
import { toolbar } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { watchSize } from "../../core/size.js";
import { t } from "../../core/texts.js";
import { pack, packingStyle, slotFor, strip, widthIn } from "../../tiles/packing.js";
import { backPicture } from "../../tiles/tile.js";
import { take } from "../input/moves.js";

/** @import {Size} from "../../core/size.js" */
/** @import {Packing} from "../../tiles/packing.js" */
/** @import {Table} from "../table.js" */

/**
 * Where the pile is spread out, and how much of the board that covers.
 * @typedef {{packing: Packing, isBeside: boolean, covers: {left: number, top: number}}} Spread
 */

/** In pixels: around the tiles of the open pile, and the widest and narrowest that a tile is drawn. */
const FRAME = 12;
const LARGEST = { picking: 64, beside: 36, over: 34, children: 62 };
const SMALLEST = 20;
/** The most of the board's width or height that the open pile may cover. */
const SHARE = 0.45;
/** How far tiles may shrink for the whole pile to show. */
const SHRUNK = 0.7;
const NOTHING = { left: 0, top: 0 };

/** @param {Table} table */
export function pickingView(table) {
  const { face_down, stage } = table.state;
  const { width, height } = table.camera;
  if (width === 0) return null;
  // A set that is mixed on a table lies in a heap, not in one long row.
  const box = { width: Math.min(width, height * 1.5), height };
  const heap = pack(face_down.size, box, LARGEST.picking);
  const packing = heap.scrolls ? pack(face_down.size, { width, height }, LARGEST.picking) : heap;
  const flags = { mixing: stage === "mixing", open: table.picks.missing > 0 };
  return h("div.picking", { class: flags }, faceDown(table, packing, t("pile.picking")));
}

/**
 * Where the pile's tiles lie, or null while they are only a stack.
 * @param {Table} table
 * @returns {Spread | null}
 */
export function spreadOf(table) {
  return besideTheBoard(table) ?? (table.state.can.draw ? overTheBoard(table) : null);
}

/**
 * The pile spread out beside the board, if there is one and the screen has room.
 * @param {Table} table
 * @returns {Spread | null}
 */
export function besideTheBoard({ state, isDealing, sizes }) {
  if (isDealing || state.rules.draw === "none" || countOf(state) === 0) return null;
  const packing = pack(state.face_down.size, inside(sizes.beside), LARGEST.beside);
  return packing.scrolls ? null : { packing, isBeside: true, covers: NOTHING };
}

/**
 * The open pile as one row, which scrolls.
 * @param {Table} table
 * @param {Size} room
 */
export function stripView(table, room) {
  const packing = strip(table.state.face_down.free.length, room, widthIn(room.height));
  return h("div.pile.open.strip", {}, faceDown(table, packing, t("term.pile")));
}

/**
 * The closed pile, with its count.
 * @param {Table} table
 * @param {Spread | null} spread
 */
export function stackView({ state, isDealing }, spread) {
  if (isDealing || spread?.isBeside || state.face_down.size === 0) return null;
  const backs = Array.from({ length: Math.min(countOf(state), 3) }, backPicture);
  const flags = { unused: state.rules.draw === "none" };
  return h("div.stack", { class: flags }, backs, countView(state));
}

/**
 * The room beside the board, which the style sheet gives only on a wide screen, and the pile.
 * @param {Table} table
 * @param {Spread | null} spread
 */
export function pileView(table, spread) {
  const mount = (/** @type {Element} */ room) => watchSize(room, table.sizes.beside);
  const room = h("div.pile-room", { mount });
  if (!spread) return room;
  const { packing, isBeside } = spread;
  const props = { class: { open: table.state.can.draw, beside: isBeside } };
  const tiles = faceDown(table, packing, t("term.pile"));
  return [room, h("div.pile", props, tiles, isBeside && countView(table.state))];
}

/**
 * The whole pile on bare felt, at the board's left or top. Where the table leaves too little, it
 * is a strip along the top, as low as can be, that scrolls.
 * @param {Table} table
 * @returns {Spread}
 */
function overTheBoard({ camera, state, forChildren }) {
  frameTable(state, camera);
  const { width, height, spare } = camera;
  const { size, free } = state.face_down;
  const inProportion = Math.max(SMALLEST, Math.min(width, height) / (forChildren ? 8 : 14));
  const largest = Math.min(inProportion, forChildren ? LARGEST.children : LARGEST.over);
  const oneRow = slotFor(largest).height + FRAME + 1;
  const left = { width: Math.min(spare.width, width * SHARE), height };
  const top = { width, height: Math.max(oneRow, Math.min(spare.height, height * SHARE)) };
  const atLeft = pack(size, inside(left), largest);
  const atTop = pack(size, inside(top), largest);
  /** @param {Packing} packing */
  const suits = ({ scrolls, tile }) => !scrolls && tile >= largest * SHRUNK;
  if (suits(atLeft) && (!suits(atTop) || atLeft.tile >= atTop.tile)) {
    const covers = { left: atLeft.whole.width + FRAME, top: 0 };
    return { packing: atLeft, isBeside: false, covers };
  }
  const packing = suits(atTop) ? atTop : strip(free.length, inside(top), largest);
  return { packing, isBeside: false, covers: { left: 0, top: packing.whole.height + FRAME } };
}

/** @param {Size} size */
function inside({ width, height }) {
  return { width: width - FRAME, height: height - FRAME };
}

/** @param {Snapshot} state */
function countOf({ face_down }) {
  return face_down.free.length + face_down.reserve.length;
}

/** @param {Snapshot} state */
function countView(state) {
  const count = countOf(state);
  const meaning = t(state.rules.draw === "none" ? "read.left_over" : "read.pile", { count });
  return figure("span.tile-count", count, meaning);
}

/**
 * A tile that is taken leaves a gap, so that the others stay where the eye left them. Where they
 * have to be scrolled, they close up.
 * @param {Table} table
 * @param {Packing} packing
 * @param {string} label
 */
function faceDown(table, packing, label) {
  const { size, free, reserve } = table.state.face_down;
  const positions = packing.scrolls ? free : [...Array(size).keys()];
  const tiles = positions.map((position) => {
    const style = { "--lean": leanOf(position), "--rank": position % 7 };
    if (free.includes(position)) return faceDownButton(table, position, style);
    return h("span.gap", { key: position, style }, reserve.includes(position) && backPicture());
  });
  const props = { class: { scrolls: packing.scrolls }, style: packingStyle(packing) };
  return h("div.packed", props, toolbar("div.rows", label, {}, tiles));
}

/**
 * @param {Table} table
 * @param {number} position
 * @param {Record<string, number>} style
 */
function faceDownButton(table, position, style) {
  const { can, face_down } = table.state;
  const isFirst = position === face_down.free[0];
  const mayTake = can.draw || table.picks.missing > 0;
  const props = {
    type: "button",
    key: position,
    class: { chosen: table.picks.has(position) },
    style,
    tabindex: isFirst && mayTake ? 0 : -1,
    "aria-label": t("pile.tile", { number: position + 1 }),
    "aria-disabled": !mayTake,
    "data-position": position,
    "data-next": isFirst && can.pick,
    "data-rapid": table.isDealing,
    onclick: () => take(table, position),
  };
  return h("button.face-down", props, backPicture());
}

/**
 * A few degrees, different for neighbours, as if laid out by hand.
 * @param {number} position
 */
function leanOf(position) {
  return ((position * 37) % 11) - 5;
}
