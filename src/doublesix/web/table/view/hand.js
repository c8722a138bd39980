// The player's own tiles.

import { announce } from "../../core/announce.js";
import { icon, toolbar } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { focusNext, redraw } from "../../core/frame.js";
import { avatar, publicName, tileName, tileNames } from "../../core/names.js";
import { settings } from "../../core/settings.js";
import { t } from "../../core/texts.js";
import { halvesOf } from "../../tiles/halves.js";
import { tilePicture } from "../../tiles/tile.js";
import { moveInHand, watchDrag } from "../input/drag.js";
import { choicesFor, goesAt, isMyTurn, tapTile } from "../input/moves.js";

/** @import {Table} from "../table.js" */

/**
 * What a hand is sorted by, highest first. Sorting a sorted hand goes on to the next.
 * @type {((halves: number[]) => number)[]}
 */
const ORDERS = [
  ([high, low]) => high * 100 + low,
  ([high, low]) => low * 100 + high,
  ([high, low]) => (high + low) * 100 + high,
];

/** @param {Table} table */
export function handView(table) {
  const { state, hand } = table;
  if (!table.isPlayer) return null;
  if (state.curtain !== null) return h("div.rack", {}, curtain(table, state.curtain));
  const next = table.tile ? null : hand.find((tile) => fits(table, tile));
  const tiles = hand.map((tile) => tileButton(table, tile, tile === next));
  const props = { key: state.seat, style: { "--tiles": hand.length }, "data-size": sizeOf(hand) };
  return h("div.rack", {}, hand.length > 0 && toolbar("div.hand", t("hand.title"), props, tiles));
}

/** @param {Table} table */
export function sortHand(table) {
  const { hand } = table;
  const sorted = ORDERS.map((rank) => {
    return hand.toSorted((a, b) => rank(halvesOf(b)) - rank(halvesOf(a)));
  });
  const present = sorted.findLastIndex((order) => order.join() === hand.join());
  table.hand = sorted[(present + 1) % sorted.length];
  announceHand(table);
  redraw();
}

/**
 * Choose a tile, and go on to the question that it raises, if any.
 * @param {Table} table
 * @param {TileName} tile
 */
export async function chooseTile(table, tile) {
  tapTile(table, tile);
  await redraw();
  if (table.tile === tile) focusNext();
}

/** @param {TileName[]} hand */
function sizeOf({ length }) {
  if (length <= 7) return "few";
  return length <= 14 ? "many" : "heap";
}

/**
 * @param {Table} table
 * @param {TileName} tile
 */
function fits({ state, spot, proposed }, tile) {
  return choicesFor(state, tile).some((choice) => !spot || proposed || goesAt(choice, spot));
}

/**
 * @param {Table} table
 * @param {TileName} tile
 * @param {boolean} isNext
 */
function tileButton(table, tile, isNext) {
  const { state, face } = table;
  const isMarked = settings.mark_fits && isMyTurn(state);
  const doesFit = fits(table, tile);
  const name = tileName(tile, face);
  const props = {
    type: "button",
    key: tile,
    class: {
      fits: isMarked && doesFit,
      dimmed: isMarked && !doesFit,
      hinted: table.hint?.choice.tile === tile,
      dragged: table.drag?.tile === tile,
    },
    "aria-label": isMarked && doesFit ? t("hand.fits", { tile: name }) : name,
    "aria-pressed": table.tile === tile,
    "data-tile": tile,
    "data-next": isNext,
    mount: (/** @type {HTMLElement} */ element) => watchDrag(element, table, tile),
    onclick: () => chooseTile(table, tile),
    onkeydown: (/** @type {KeyboardEvent} */ event) => shiftTile(table, tile, event),
  };
  return h("button.hand-tile", props, tilePicture(tile, face));
}

/**
 * @param {Table} table
 * @param {TileName} tile
 * @param {KeyboardEvent} event
 */
function shiftTile(table, tile, event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!event.shiftKey || !step) return;
  moveInHand(table, tile, Math.max(0, table.hand.indexOf(tile) + step));
  announceHand(table);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function curtain(table, seat) {
  const { seats } = table.state;
  const props = {
    type: "button",
    key: seat,
    "data-next": true,
    onclick: () => table.send({ type: "lift-curtain", seat }),
  };
  const words = h("span", {}, t("hand.lift", { name: publicName(seats, seat) }));
  return h("button.curtain", props, avatar(seats, seat), words, icon("eye"));
}

/** @param {Table} table */
function announceHand({ hand, face }) {
  announce(t("read.hand", { tiles: tileNames(hand, face) }));
}
