// The arms or toes that must be filled before any other place.

import { h } from "../core/dom.js";
import { outline, reachOf, towards, UNIT } from "../tiles/tile.js";

/** @import {Camera} from "./camera.js" */

/**
 * Whether a spot must be filled first, or is closed while others must.
 * @param {Snapshot} state
 * @param {Spot} spot
 */
export function standingOf({ owed }, spot) {
  const isOwed = owed.some(({ anchor }) => anchor === spot.anchor);
  return { owed: isOwed, closed: owed.length > 0 && !isOwed };
}

/**
 * The table with the room that its missing tiles will take, and the double that they wait on.
 * @param {Snapshot} state
 */
export function withOwedRoom(state) {
  const { table, owed } = state;
  let [left, top, right, bottom] = table.bounds;
  for (const { x, y, angle } of missingTiles(state)) {
    const reach = reachOf(angle);
    [left, right] = [Math.min(left, x - reach.x), Math.max(right, x + reach.x)];
    [top, bottom] = [Math.min(top, y - reach.y), Math.max(bottom, y + reach.y)];
  }
  const waiting = table.tiles.find(({ tile }) => tile === owed[0]?.anchor);
  return { tiles: table.tiles, bounds: [left, top, right, bottom], waiting };
}

/**
 * The outline of each missing tile, so that a foot has its shape before it has its toes.
 * @param {Snapshot} state
 * @param {Camera} camera
 */
export function missingTilesView(state, camera) {
  return missingTiles(state).map((missing) => {
    const { anchor, way, x, y, angle } = camera.turn(missing);
    const style = { transform: `translate(${x * UNIT}px, ${y * UNIT}px)` };
    return h("g.laid", { key: `${anchor} ${way}`, style }, h("rect.missing-tile", outline(angle)));
  });
}

/** @param {Snapshot} state */
function missingTiles(state) {
  const spots = state.table.spots.filter((spot) => standingOf(state, spot).owed);
  return spots.map((spot) => {
    const ahead = towards(spot.angle);
    return { ...spot, x: spot.x + ahead.x / 2, y: spot.y + ahead.y / 2 };
  });
}
