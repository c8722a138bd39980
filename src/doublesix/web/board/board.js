// The tiles on the felt.

import { iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/frame.js";
import { tileNames } from "../core/names.js";
import { t } from "../core/texts.js";
import { faceFor } from "../tiles/halves.js";
import { outline, tileBody, tileFace, UNIT } from "../tiles/tile.js";
import { watchBoard } from "./gestures.js";
import { missingTilesView, withOwedRoom } from "./owed.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Camera} from "./camera.js" */
/** @typedef {Geometry["tiles"][number]} Laid */

/** In pixels for a tile's width, while the table is nearly empty. */
const LARGEST = { dots: 68, pictures: 104 };
const ZOOM_STEP = 1.35;

/**
 * @param {Snapshot} state
 * @param {Camera} camera
 * @param {() => Child} above What lies over the tiles. It is asked once the camera has moved.
 * @param {{left: number, top: number}} [covered] How much of the board the open pile hides.
 */
export function boardView(state, camera, above, covered = { left: 0, top: 0 }) {
  const props = {
    class: { held: camera.held },
    mount: (/** @type {HTMLElement} */ board) => watchBoard(board, camera),
  };
  if (camera.width === 0) return h("div.board", props);
  frameTable(state, camera);
  camera.settle(covered);
  return h("div.board", props, tilesView(state, camera), above());
}

/**
 * Size the view for the table as it is now.
 * @param {Snapshot} state
 * @param {Camera} camera
 */
export function frameTable(state, camera) {
  if (camera.width > 0) camera.frame(withOwedRoom(state), LARGEST[state.rules.faces]);
}

/** @param {Camera} camera */
export function zoomActions(camera) {
  /** @param {number} factor */
  function zoom(factor) {
    camera.zoomBy(factor);
    redraw();
  }
  function fit() {
    camera.zoom = 0;
    redraw();
  }
  return { "zoom-in": () => zoom(ZOOM_STEP), "zoom-out": () => zoom(1 / ZOOM_STEP), fit };
}

/** @param {Camera} camera */
export function zoomButtons(camera) {
  const buttons = Object.entries(zoomActions(camera)).map(([name, action]) => {
    return iconButton(name, t(`board.${name}`), action);
  });
  return h("div.zoom", { class: { zoomed: camera.zoom > 0 } }, buttons);
}

/**
 * @param {Snapshot} state
 * @param {Camera} camera
 */
function tilesView(state, camera) {
  const { table, rules, deal } = state;
  if (table.tiles.length === 0) return null;
  const face = faceFor(rules);
  const tiles = table.tiles.map((laid) => camera.turn(laid));
  const last = tiles[tiles.length - 1];
  const { x, y } = camera.toView({ x: 0, y: 0 });
  const view = { transform: `translate(${x}px, ${y}px) scale(${camera.unit / UNIT})` };
  const names = tileNames(
    tiles.map(({ tile }) => tile),
    face,
  );
  // All sides go beneath all faces, so that no tile's side covers its neighbour.
  const layers = [
    table.tiles.map((laid) => connector(laid, camera)),
    h("g", { key: "missing" }, missingTilesView(state, camera)),
    tiles.map((laid) => h("g.laid.below", placing(laid), tileBody(laid.angle))),
    tiles.map((laid) => h("g.laid", placing(laid), tileFace(laid.tile, face, laid.angle))),
    h("g.laid.above", placing(last), h("rect.last-move", outline(last.angle))),
  ];
  const props = { key: deal, role: "img", "aria-label": t("board.tiles", { tiles: names }) };
  return h("svg.laid-tiles", props, h("g.camera", { style: view }, layers));
}

/** @param {Laid} laid */
function placing({ tile, x, y }) {
  const style = { transform: `translate(${x * UNIT}px, ${y * UNIT}px)` };
  return { key: tile, "data-laid": tile, style };
}

/**
 * @param {Laid} laid
 * @param {Camera} camera
 */
function connector(laid, camera) {
  if (laid.connector.length === 0) return null;
  const corners = laid.connector.map(([x, y]) => camera.turn({ x, y }));
  const points = corners.map(({ x, y }) => `${x * UNIT},${y * UNIT}`).join(" ");
  return h("polyline.connector", { key: laid.tile, points });
}
