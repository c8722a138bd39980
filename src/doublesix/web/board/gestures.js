// Panning and zooming the table by finger, mouse and wheel.

import { redraw } from "../core/frame.js";
import { watchSize } from "../core/size.js";

/** @import {Camera, Point} from "./camera.js" */

/** A press that moves fewer pixels than this is a tap. */
const SLOP = 8;

/**
 * @param {HTMLElement} board
 * @param {Camera} camera
 */
export function watchBoard(board, camera) {
  watchSize(board, camera);
  watchPointers(board, camera);
  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    camera.zoomBy(Math.exp(-event.deltaY / 500));
    redraw();
  }
  board.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * @param {HTMLElement} board
 * @param {Camera} camera
 */
function watchPointers(board, camera) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let hasMoved = false;

  board.addEventListener("pointerdown", (event) => {
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    hasMoved = false;
  });
  board.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = { x: event.clientX, y: event.clientY };
    if (!from || (!camera.held && distance(from, to) < SLOP)) return;
    const other = [...pointers.values()].find((point) => point !== from);
    if (!other && !camera.pans) return;
    board.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, to);
    camera.held = true;
    hasMoved = true;
    if (other) camera.zoomBy(distance(to, other) / Math.max(1, distance(from, other)));
    camera.pan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
    redraw();
  });
  /** @param {PointerEvent} event */
  function release(event) {
    pointers.delete(event.pointerId);
    if (pointers.size > 0 || !camera.held) return;
    camera.held = false;
    redraw();
  }
  board.addEventListener("pointerup", release);
  board.addEventListener("pointercancel", release);
  board.addEventListener("pointerleave", release);
  board.addEventListener("click", (event) => {
    // A tap on bare felt brings that spot to the middle, for those who cannot drag.
    if (hasMoved || !camera.pans || event.target !== board) return;
    camera.pan(camera.width / 2 - event.offsetX, camera.height / 2 - event.offsetY);
    redraw();
  });
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
