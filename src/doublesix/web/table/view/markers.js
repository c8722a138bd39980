// Markers at the board's edge for the ends that are out of view, or under the open pile.

import { distance } from "../../board/gestures.js";
import { standingOf } from "../../board/owed.js";
import { h } from "../../core/dom.js";
import { numberName, tileName } from "../../core/names.js";
import { t } from "../../core/texts.js";
import { placeMarker } from "../../tiles/halves.js";
import { tapSpot } from "../input/moves.js";
import { spotKey } from "../input/spots.js";
import { placeFlags } from "./places.js";

/** @import {Camera, Point} from "../../board/camera.js" */
/** @import {Table} from "../table.js" */

/** In pixels, with a little room around it. */
const MARKER = 46;

/** @param {Table} table */
export function markersView(table) {
  const { state, camera } = table;
  if (state.stage !== "playing") return null;
  const shown = state.table.spots.filter((spot) => camera.shows(spot));
  const places = shown.map((spot) => camera.toView(spot));
  const posts = postsAround(camera);
  return hiddenEnds(state, shown).map((spot) => {
    const post = takeNearest(posts, camera.toView(spot), places);
    return post && markerButton(table, spot, post);
  });
}

/**
 * One spot of each end that shows none. Each number comes once before any comes twice, in case
 * the edge runs out of room, and what must be filled first comes before all.
 * @param {Snapshot} state
 * @param {Spot[]} shown
 */
function hiddenEnds(state, shown) {
  /** @param {Spot} end */
  const isShown = (end) => shown.some((one) => endOf(one) === endOf(end));
  const ends = state.table.spots.filter((spot) => spot.best && !isShown(spot));
  const firsts = ends.filter((end) => end === ends.find(({ number }) => number === end.number));
  const owed = ends.filter((end) => standingOf(state, end).owed);
  return [...new Set([...owed, ...firsts, ...ends])];
}

/** @param {Spot} spot */
function endOf({ anchor, number }) {
  return `${anchor} ${number}`;
}

/**
 * Points along the edge of what is in view, far enough apart for a marker each.
 * @param {Camera} camera
 * @returns {Point[]}
 */
function postsAround({ covered, width, height }) {
  const across = spread(covered.left, width);
  const down = spread(covered.top, height);
  return across.flatMap((x, column) => {
    const isSide = column === 0 || column === across.length - 1;
    const rows = isSide ? down : new Set([down[0], down[down.length - 1]]);
    return [...rows].map((y) => ({ x, y }));
  });
}

/**
 * @param {number} from
 * @param {number} to
 */
function spread(from, to) {
  const count = Math.max(1, Math.floor((to - from) / MARKER));
  const step = (to - from - MARKER) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, index) => from + MARKER / 2 + index * step);
}

/**
 * Remove and return the post closest to `target`, among those that hide no place if there are any.
 * @param {Point[]} posts
 * @param {Point} target
 * @param {Point[]} places
 */
function takeNearest(posts, target, places) {
  posts.sort((a, b) => distance(a, target) - distance(b, target));
  const clear = posts.findIndex((post) => places.every((one) => distance(one, post) >= MARKER));
  return posts.splice(Math.max(0, clear), 1).at(0);
}

/**
 * @param {Table} table
 * @param {Spot} spot
 * @param {Point} post
 */
function markerButton(table, spot, post) {
  const { camera, face } = table;
  const end = camera.toView(spot);
  const bearing = Math.atan2(end.y - post.y, end.x - post.x);
  const details = { number: numberName(spot.number, face), tile: tileName(spot.anchor, face) };
  function onclick() {
    camera.reveal(spot);
    tapSpot(table, spot);
  }
  const props = {
    type: "button",
    key: spotKey(spot),
    class: placeFlags(table, spot),
    style: { translate: `${post.x}px ${post.y}px`, "--bearing": `${bearing}rad` },
    // The keyboard reaches the places themselves, and the view follows it.
    tabindex: -1,
    "aria-label": t("place.beyond", details),
    "data-beyond": spotKey(spot),
    onclick,
  };
  return h("button.marker", props, placeMarker(spot.number, face));
}
