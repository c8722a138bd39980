// The player's own tiles.

import { announce } from "../../core/announce.js";
import { icon, toolbar } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { focusNext, redraw } from "../../core/frame.js";
import { avatar, publicName, tileName, tileNames } from "../../core/names.js";
import { settings } from "../../core/settings.js";
import { watchSize } from "../../core/size.js";
import { t } from "../../core/texts.js";
import { pack, packingStyle } from "../../tiles/packing.js";
import { tilePicture } from "../../tiles/tile.js";
import { moveInHand, watchPress } from "../input/drag.js";
import { choicesFor, goesAt, isMyTurn, tapTile } from "../input/moves.js";
import { nextSorting } from "../input/order.js";

/** @import {Table} from "../table.js" */

/** In pixels, for the width of a tile. */
const LARGEST = { dots: 72, pictures: 104 };

/** @param {Table} table */
export function handView(table) {
  const { state, settling } = table;
  if (!table.isPlayer) return null;
  const props = {
    class: { arriving: settling.isHandover },
    inert: settling.isOn,
    mount: (/** @type {Element} */ room) => watchSize(room, table.sizes.hand),
  };
  const content = state.curtain === null ? tilesView(table) : curtain(table, state.curtain);
  return h("div.rack", {}, h("div.hand-room", props, content));
}

/** @param {Table} table */
export function draggedView({ drag, face, hand }) {
  if (!drag || !hand.includes(drag.tile)) return null;
  const style = { translate: `${drag.at.x}px ${drag.at.y}px` };
  return h("div.in-fingers", { style }, tilePicture(drag.tile, face));
}

/** @param {Table} table */
export function sortHand(table) {
  table.hand = nextSorting(table.hand);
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

/** @param {Table} table */
function tilesView(table) {
  const { state, hand, hint } = table;
  if (hand.length === 0 || table.sizes.hand.width === 0) return null;
  const fitting = table.tile ? [] : hand.filter((tile) => fits(table, tile));
  const next = fitting.find((tile) => tile === hint?.choice.tile) ?? fitting[0];
  const tiles = hand.map((tile) => tileButton(table, tile, tile === next));
  const packing = pack(hand.length, table.sizes.hand, LARGEST[state.rules.faces]);
  const flags = { scrolls: packing.scrolls };
  const props = { key: state.seat, class: flags, style: packingStyle(packing) };
  return h("div.packed.hand", props, toolbar("div.rows", t("hand.title"), {}, tiles));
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
    mount: (/** @type {HTMLElement} */ element) => watchPress(element, table, tile),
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
  const words = h("span", { "data-fit": true }, t("hand.lift", { name: publicName(seats, seat) }));
  return h("button.curtain", props, avatar(seats, seat), words, icon("eye"));
}

/** @param {Table} table */
function announceHand({ hand, face }) {
  announce(t("read.hand", { tiles: tileNames(hand, face) }));
}
