// Pressing a tile in the hand: a tap, or a drag onto the table or along the hand.

import { distance } from "../../board/gestures.js";
import { redraw } from "../../core/frame.js";
import { choicesFor, layAnywhere, layAt, refuse, tapTile } from "./moves.js";
import { nearestSpot } from "./spots.js";

/** @import {Point} from "../../board/camera.js" */
/** @import {Table} from "../table.js" */

/** In pixels. A press that never strays further is a tap, and one that does is never a tap. */
const WOBBLE = 22;
/** Past this, a browser may send no click, so the tap is made here. */
const STILL = 4;
/** How near a drop must be to a place to be meant for it: in pixels, or in tile widths if more. */
const REACH = { pixels: 90, widths: 1.6 };

/**
 * @param {HTMLElement} element
 * @param {Table} table
 * @param {TileName} tile
 */
export function watchPress(element, table, tile) {
  /** @type {Point | null} */
  let start = null;
  /** The furthest that the press has been from its start. */
  let strayed = 0;
  let isHandled = false;

  element.addEventListener("pointerdown", (event) => {
    // A second finger, or a palm, must not act while the first is at work.
    isHandled = !event.isPrimary && table.drag !== null;
    if (event.button !== 0 || isHandled) return;
    start = { x: event.x, y: event.y };
    strayed = 0;
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!start) return;
    strayed = Math.max(strayed, distance(start, event));
    if (strayed <= WOBBLE) return;
    const at = { x: event.x, y: event.y };
    table.drag = { tile, at, over: spotAt(table, at) };
    redraw();
  });
  element.addEventListener("pointerup", (event) => {
    if (!start || strayed <= STILL) return;
    isHandled = true;
    if (strayed > WOBBLE) drop(table, tile, event);
    else tapTile(table, tile);
  });
  element.addEventListener("lostpointercapture", () => {
    start = null;
    if (table.drag?.tile === tile) table.drag = null;
    redraw();
  });
  /** @param {MouseEvent} event */
  function swallowHandledClick(event) {
    if (isHandled && event.detail > 0) event.stopImmediatePropagation();
    isHandled = false;
  }
  element.addEventListener("click", swallowHandledClick, { capture: true });
}

/**
 * @param {Table} table
 * @param {TileName} tile
 * @param {number} index
 */
export function moveInHand(table, tile, index) {
  const others = table.loose.filter((other) => other !== tile);
  table.plan = table.plan.filter((coupled) => coupled.tile !== tile);
  table.hand = others.toSpliced(index, 0, tile);
  redraw();
}

/**
 * @param {Table} table
 * @param {TileName} tile
 * @param {Point} at
 */
function drop(table, tile, at) {
  if (table.trains?.dropOnSiding(table, tile, at)) return;
  const target = document.elementFromPoint(at.x, at.y);
  const neighbour = target?.closest(".hand-tile")?.getAttribute("data-tile");
  if (neighbour) moveInHand(table, tile, table.loose.indexOf(neighbour));
  else if (target?.closest(".rack") && !table.loose.includes(tile)) {
    moveInHand(table, tile, table.loose.length);
  }
  if (!target?.closest(".board")) return;
  table.isArranging = false;
  const spot = spotAt(table, at);
  if (choicesFor(table.state, tile).length === 0) refuse(table, tile);
  else if (spot) layAt(table, tile, spot);
  else layAnywhere(table, tile);
}

/**
 * The place that a drop would be meant for, whether or not the tile fits it.
 * @param {Table} table
 * @param {Point} at
 */
function spotAt(table, at) {
  if (table.trains) return table.trains.laneAt(table, at);
  const nearest = nearestSpot(table, at);
  const reach = Math.max(REACH.pixels, REACH.widths * table.camera.unit);
  return nearest && nearest.gap < reach ? nearest.spot : null;
}
