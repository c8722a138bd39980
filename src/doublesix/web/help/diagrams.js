// The rules, drawn with real tiles.

import { h } from "../core/dom.js";
import { tilesPicture } from "../tiles/tile.js";

/** @import {Face} from "../tiles/halves.js" */

/** @param {Face} face */
export function matchingDiagram(face) {
  const tiles = [
    { tile: "5-2", x: 0, y: 0, angle: 0 },
    { tile: "2-0", x: 2, y: 0, angle: 0 },
    { tile: "4-0", x: 4, y: 0, angle: 180 },
  ];
  const marks = [
    { x: -1.5, y: 0 },
    { x: 5.5, y: 0 },
  ];
  return tilesPicture(tiles, face, marks);
}

/**
 * A double in a line, and the places that it opens.
 * @param {Face} face
 * @param {Rules} rules
 */
export function doubleDiagram(face, { doubles }) {
  const line = { tile: "5-3", x: 0, y: 0, angle: 0 };
  if (doubles === "lengthwise") {
    return tilesPicture([line, { tile: "3-3", x: 2, y: 0, angle: 0 }], face, [{ x: 3.5, y: 0 }]);
  }
  const tiles = [line, { tile: "3-3", x: 1.5, y: 0, angle: 90 }];
  const beyond = { x: 2.5, y: 0 };
  const tips = [
    { x: 1.5, y: -1.5 },
    { x: 1.5, y: 1.5 },
  ];
  if (doubles === "crosswise") return tilesPicture(tiles, face, [beyond]);
  if (doubles === "branching") return tilesPicture(tiles, face, [beyond, ...tips]);
  return tilesPicture([...tiles, { tile: "3-1", x: 3, y: 0, angle: 0 }], face, tips);
}

/**
 * Ends that count 15.
 * @param {Face} face
 */
export function countDiagram(face) {
  const tiles = [
    { tile: "6-6", x: 0, y: 0, angle: 90 },
    { tile: "6-3", x: 1.5, y: 0, angle: 0 },
  ];
  return tilesPicture(tiles, face);
}

/**
 * Ends that count 9, and the 15 that scores for both fives and threes.
 * @param {Face} face
 */
export function threesDiagram(face) {
  const nine = [
    { tile: "4-4", x: 0, y: 0, angle: 90 },
    { tile: "4-1", x: 1.5, y: 0, angle: 0 },
  ];
  return h(
    "div.diagram.sums",
    { "aria-hidden": true },
    h("div", {}, tilesPicture(nine, face), "4 + 4 + 1 = 9"),
    h("div", {}, countDiagram(face), "6 + 6 + 3 = 15"),
  );
}

/**
 * A last tile, beneath a line whose two ends it both fits.
 * @param {Face} face
 */
export function capicuDiagram(face) {
  const tiles = [
    { tile: "6-5", x: 0, y: 0, angle: 180 },
    { tile: "6-3", x: 2, y: 0, angle: 0 },
    { tile: "5-3", x: 1, y: 1.6, angle: 0 },
  ];
  const ends = [
    { x: -1.5, y: 0 },
    { x: 3.5, y: 0 },
  ];
  return tilesPicture(tiles, face, ends);
}

/**
 * A foot with one toe still to fill.
 * @param {Face} face
 */
export function footDiagram(face) {
  const tiles = [
    { tile: "5-3", x: 0, y: 0, angle: 0 },
    { tile: "3-3", x: 1.5, y: 0, angle: 90 },
    { tile: "3-1", x: 2.72, y: -1.72, angle: -45 },
    { tile: "3-2", x: 2.72, y: 1.72, angle: 45 },
  ];
  return tilesPicture(tiles, face, [{ x: 2.55, y: 0 }]);
}
