// Trains, drawn as the table has them: one lane each, out from the centre double.

import { sprite } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/texts.js";
import { tilePicture, tilesPicture } from "../tiles/tile.js";

/** @import {Face} from "../tiles/halves.js" */
/**
 * @typedef {object} Lane
 * @property {string} key Its name's text.
 * @property {TileName[]} tiles Each follows on with its higher half.
 * @property {boolean} [closed]
 * @property {boolean} [marked]
 */

const YOURS = { key: "diagram.yours", tiles: ["6-5", "5-2"] };
const OTHERS = { key: "diagram.others", tiles: ["6-4", "4-3"] };
const PUBLIC = { key: "term.public_train", tiles: ["6-1"] };

/** @param {Face} face */
export function trainsDiagram(face) {
  return lanesView([YOURS, PUBLIC, { ...OTHERS, closed: true }], face);
}

/** @param {Face} face */
export function markerDiagram(face) {
  return lanesView([YOURS, { ...OTHERS, marked: true }], face);
}

/** @param {Face} face */
export function openDoubleDiagram(face) {
  const doubled = { ...OTHERS, tiles: ["6-4", "4-4"] };
  return lanesView([{ ...YOURS, closed: true }, doubled], face);
}

/**
 * @param {Lane[]} lanes
 * @param {Face} face
 */
function lanesView(lanes, face) {
  const rows = lanes.map(({ key, tiles, closed, marked }) => {
    const track = h(
      "div.row",
      {},
      trackView(tiles, face, !closed),
      marked && sprite("games", "marker"),
    );
    return h("div", { class: { closed } }, t(key), track);
  });
  const props = { "aria-hidden": true };
  return h("div.diagram.of-trains", props, tilePicture("6-6", face), h("div", {}, rows));
}

/**
 * @param {TileName[]} tiles
 * @param {Face} face
 * @param {boolean} isOpen
 */
function trackView(tiles, face, isOpen) {
  let reach = 0;
  const placed = tiles.map((tile) => {
    const length = new Set(tile.split("-")).size;
    reach += length;
    return { tile, x: reach - length / 2, y: 0, angle: length === 1 ? 90 : 0 };
  });
  return tilesPicture(placed, face, isOpen ? [{ x: reach + 0.5, y: 0 }] : []);
}
