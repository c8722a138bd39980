// The player's own tiles.

import { announce } from "../../core/announce.js";
import { icon, toolbar } from "../../core/controls.js";
import { find, h } from "../../core/dom.js";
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

/** @import {Child} from "../../core/dom.js" */
/** @import {Size} from "../../core/size.js" */
/** @import {Table} from "../table.js" */

/** In pixels, for the width of a tile. */
const LARGEST = { dots: 72, pictures: 104 };

/**
 * @param {Table} table
 * @param {(table: Table) => Child} [rows] What lies in the rack while no curtain hides it.
 */
export function handView(table, rows = tilesView) {
  const { state, settling } = table;
  if (!table.isPlayer) return null;
  const props = {
    class: { arriving: settling.isHandover },
    inert: settling.isOn,
    mount: (/** @type {Element} */ room) => watchRack(room, table),
  };
  const content = state.curtain === null ? rows(table) : curtain(table, state.curtain);
  return h("div.rack", {}, h("div.hand-room", props, content));
}

/** A hand too long for its rack scrolls, and a tile that fits must not hide past its end. */
export function scrollToNextTile() {
  find(".scrolls .hand-tile[data-next]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

/**
 * @param {Element} room
 * @param {Table} table
 */
function watchRack(room, table) {
  watchSize(room, table.sizes.hand);
  new ResizeObserver(() => redraw().then(scrollToNextTile)).observe(room);
}

/** @param {Table} table */
export function draggedView({ drag, face, hand }) {
  if (!drag || !hand.includes(drag.tile)) return null;
  const style = { translate: `${drag.at.x}px ${drag.at.y}px` };
  return h("div.in-fingers", { style }, tilePicture(drag.tile, face));
}

/** @param {Table} table */
export function sortHand(table) {
  table.hand = nextSorting(table.loose);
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

/**
 * @param {Table} table
 * @param {Size} [room]
 */
export function tilesView(table, room = table.sizes.hand) {
  const { state, loose, face } = table;
  if (loose.length === 0 || room.width === 0) return null;
  const tiles = loose.map((tile) => {
    const look = { picture: tilePicture(tile, face), name: tileName(tile, face) };
    return tileButton(table, tile, look);
  });
  const packing = pack(loose.length, room, LARGEST[state.rules.faces]);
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
 * The tile that takes the focus.
 * @param {Table} table
 */
function nextTile(table) {
  const fitting = table.tile ? [] : table.hand.filter((tile) => fits(table, tile));
  return fitting.find((tile) => tile === table.hint?.choice.tile) ?? fitting[0];
}

/**
 * @param {Table} table
 * @param {TileName} tile
 * @param {{picture: Child, name: string, flags?: Record<string, boolean>}} look
 */
export function tileButton(table, tile, { picture, name, flags }) {
  const { state, isArranging } = table;
  const isMarked = settings.mark_fits && isMyTurn(state) && !isArranging;
  const doesFit = fits(table, tile);
  const props = {
    type: "button",
    key: tile,
    class: {
      ...flags,
      fits: isMarked && doesFit,
      dimmed: isMarked && !doesFit,
      hinted: table.hint?.choice.tile === tile,
      dragged: table.drag?.tile === tile,
    },
    "aria-label": isMarked && doesFit ? t("hand.fits", { tile: name }) : name,
    "aria-pressed": (isArranging ? table.inFingers : table.tile) === tile,
    "data-tile": tile,
    "data-next": doesFit && tile === nextTile(table),
    "data-rapid": isArranging,
    mount: (/** @type {HTMLElement} */ element) => watchPress(element, table, tile),
    onclick: () => chooseTile(table, tile),
    onkeydown: (/** @type {KeyboardEvent} */ event) => shiftTile(table, tile, event),
  };
  return h("button.hand-tile", props, picture);
}

/**
 * @param {Table} table
 * @param {TileName} tile
 * @param {KeyboardEvent} event
 */
function shiftTile(table, tile, event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const rank = table.loose.indexOf(tile);
  if (!event.shiftKey || !step || rank < 0) return;
  moveInHand(table, tile, Math.max(0, rank + step));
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
