// Dragging a tile: onto the table to lay it, or along the hand to rearrange it.

import { distance } from "../../board/gestures.js";
import { h } from "../../core/dom.js";
import { redraw } from "../../core/frame.js";
import { tilePicture } from "../../tiles/tile.js";
import { nearestSpot } from "../view/places.js";
import { choicesFor, goesAt, haveOneEffect, lay, layAt, refuse, tapTile } from "./moves.js";

/** @import {Point} from "../../board/camera.js" */
/** @import {Table} from "../table.js" */

/** In pixels: how far a press must move to be a drag, and how near a drop must be to a place. */
const SLOP = 10;
const REACH = 110;

/**
 * @param {HTMLElement} element
 * @param {Table} table
 * @param {TileName} tile
 */
export function watchDrag(element, table, tile) {
  /** @type {Point | null} */
  let start = null;
  let hasLeft = false;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    start = { x: event.x, y: event.y };
    hasLeft = false;
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!start || (!table.drag && distance(start, event) < SLOP)) return;
    const at = { x: event.x, y: event.y };
    table.drag = { tile, at, over: spotUnder(table, tile, at) };
    redraw();
  });
  element.addEventListener("pointerup", (event) => {
    if (!table.drag) return;
    // A wobbly press that ends on the same tile is a tap. A finger sends no click after one.
    const isTap = element.contains(document.elementFromPoint(event.x, event.y));
    hasLeft = true;
    if (isTap) tapTile(table, tile);
    else drop(table, tile, event);
  });
  element.addEventListener("lostpointercapture", () => {
    start = null;
    table.drag = null;
    redraw();
  });
  /** @param {MouseEvent} event */
  function swallowClickAfterDrag(event) {
    if (hasLeft && event.detail > 0) event.stopImmediatePropagation();
    hasLeft = false;
  }
  element.addEventListener("click", swallowClickAfterDrag, { capture: true });
}

/** @param {Table} table */
export function draggedView({ drag, face, hand }) {
  if (!drag || !hand.includes(drag.tile)) return null;
  const style = { translate: `${drag.at.x}px ${drag.at.y}px` };
  return h("div.in-fingers", { style }, tilePicture(drag.tile, face));
}

/**
 * @param {Table} table
 * @param {TileName} tile
 * @param {number} index
 */
export function moveInHand(table, tile, index) {
  const others = table.hand.filter((other) => other !== tile);
  table.hand = others.toSpliced(index, 0, tile);
  redraw();
}

/**
 * @param {Table} table
 * @param {TileName} tile
 * @param {Point} at
 */
function drop(table, tile, at) {
  const target = document.elementFromPoint(at.x, at.y);
  const neighbour = target?.closest(".hand-tile")?.getAttribute("data-tile");
  const choices = choicesFor(table.state, tile);
  const spot = spotUnder(table, tile, at);
  if (neighbour) moveInHand(table, tile, table.hand.indexOf(neighbour));
  else if (!target?.closest(".board")) return;
  else if (choices.length === 0) refuse(table, tile);
  else if (spot) layAt(table, tile, spot);
  else if (haveOneEffect(choices)) lay(table, choices[0], null);
  else tapTile(table, tile);
}

/**
 * The place within reach that the tile fits.
 * @param {Table} table
 * @param {TileName} tile
 * @param {Point} at
 */
function spotUnder({ state }, tile, at) {
  const choices = choicesFor(state, tile);
  const fitting = state.table.spots.filter((spot) => choices.some((one) => goesAt(one, spot)));
  const nearest = nearestSpot(fitting, at);
  return nearest && nearest.gap < REACH ? nearest.spot : null;
}
