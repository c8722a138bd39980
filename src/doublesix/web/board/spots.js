// Where the mark of a free place lies on the felt.

import { slantOf } from "../tiles/tile.js";

/** @import {Camera} from "./camera.js" */

/**
 * @param {Spot} spot
 * @param {Camera} camera
 */
export function spotStyle(spot, camera) {
  const { x, y } = camera.toView(spot);
  const { angle } = camera.turn(spot);
  return {
    translate: `${x}px ${y}px`,
    "--angle": `${angle}deg`,
    "--slant": `${slantOf(angle)}deg`,
  };
}
