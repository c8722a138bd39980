// The engine that marks a train, the lock on a closed one, and tiles coupled end to end.

import { icon } from "../core/controls.js";
import { h } from "../core/dom.js";
import { avatar } from "../core/names.js";
import { halfPicture, halvesOf } from "../tiles/halves.js";
import { tileBody, tileFace } from "../tiles/tile.js";

/** @import {Face} from "../tiles/halves.js" */

const WHEELS = [
  [13, 29, 6],
  [27, 31, 4],
  [36, 31, 4],
];

/** A steam engine that faces right, in its owner's colour. */
export function enginePicture() {
  return h(
    "svg.engine",
    { viewBox: "0 0 48 36", "aria-hidden": true },
    h("path.engine-steam", { d: "M31 3h0M25.500 3.500h0" }),
    h("path.engine-iron", { d: "M32 7h9l-2 8h-5ZM3 25h38l6 8h-7v-4H3Z" }),
    h("path.engine-brass", { d: "M23 15a3.500 4.500 0 0 1 7 0ZM42 17h3v5h-3Z" }),
    h("path.engine-body", { d: "M5 8h15v6h18a4 4 0 0 1 4 4v8H5Z" }),
    h("rect.engine-iron", { x: 2, y: 5, width: 21, height: 4, rx: 2 }),
    h("rect.engine-window", { x: 8.5, y: 11.5, width: 8, height: 7, rx: 1.5 }),
    WHEELS.map(([cx, cy, r]) => h("circle.engine-wheel", { cx, cy, r })),
    h("path.engine-rod", { d: "M13 30.500H36" }),
  );
}

export function lockPicture() {
  const d = "M3 8h1V6a4 4 0 0 1 8 0v2h1v7H3ZM6 8h4V6a2 2 0 0 0-4 0Z";
  return h("svg.lock", { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d }));
}

/**
 * @param {number} number
 * @param {Face} face
 */
export function numberMark(number, face) {
  return h("b", {}, face === "pictures" ? halfPicture(number, face) : number);
}

/**
 * @param {Seat[]} seats
 * @param {TrainName} train
 */
export function ownerPicture(seats, train) {
  return train === "public" ? h("span.everyone", {}, icon("people")) : avatar(seats, train);
}

/**
 * The flags that give an element its owner's colour.
 * @param {TrainName} train
 */
export function colourOf(train) {
  return { [`owner-${train}`]: true };
}

/**
 * A tile on its long side, with the half that it follows on at the left.
 * @param {Coupled} coupled
 * @param {Face} face
 */
export function coupledPicture(coupled, face) {
  const angle = angleOf(coupled);
  const props = { viewBox: "-100 -50 200 109", "aria-hidden": true };
  return h("svg.tile.lying", props, tileBody(angle), tileFace(coupled.tile, face, angle));
}

/** @param {Coupled} coupled */
export function angleOf({ tile, number }) {
  return halvesOf(tile)[0] === number ? 0 : 180;
}

/**
 * The number on the half that points away from the centre.
 * @param {Coupled} coupled
 */
export function farNumber({ tile, number }) {
  const [high, low] = halvesOf(tile);
  return high === number ? low : high;
}
