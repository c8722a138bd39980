// Which free place a finger means.

import { distance } from "../../board/gestures.js";

/** @import {Point} from "../../board/camera.js" */
/** @import {Table} from "../table.js" */

/**
 * Where a player means to lay: a spot on the felt, or the end of a train.
 * @typedef {{anchor: TileName, number: number, way: string | null, train?: TrainName}} Target
 */

/** @param {Target | null} spot */
export function spotKey(spot) {
  return spot && `${spot.anchor} ${spot.number} ${spot.train ?? spot.way}`;
}

/**
 * The spot whose mark, on the felt or at the board's edge, is closest to a point of the window,
 * and how many pixels away it is.
 * @param {Table} table
 * @param {Point} point
 */
export function nearestSpot({ state, camera }, point) {
  const measured = state.table.spots.flatMap((spot) => {
    const kind = camera.shows(spot) ? "data-spot" : "data-beyond";
    const box = document.querySelector(`[${kind}="${spotKey(spot)}"]`)?.getBoundingClientRect();
    if (!box) return [];
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return { spot, gap: distance(centre, point) };
  });
  return measured.sort((a, b) => a.gap - b.gap).at(0);
}
