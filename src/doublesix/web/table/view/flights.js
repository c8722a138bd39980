// Tiles gliding between the pile, the hands and the table.

import { find, render } from "../../core/dom.js";
import { backPicture, tilesPicture } from "../../tiles/tile.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Table} from "../table.js" */

const FLIGHT_MS = 420;
const SLAM_MS = 640;
const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";

/**
 * Whether the last tile laid has won the round.
 * @param {Snapshot} state
 */
export function isWinningLay({ result, events }) {
  return result !== null && result.ending !== "blocked" && events.at(-1)?.kind === "lay";
}

/**
 * How long the tile just laid takes to reach the table.
 * @param {Snapshot} state
 */
export function landingMs(state) {
  if (isStill()) return 0;
  return isWinningLay(state) ? SLAM_MS : FLIGHT_MS;
}

function isStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
}

/**
 * Note where a tile leaves from, while the page still shows it there.
 * @param {Table} table
 * @param {Snapshot} next
 * @returns {(() => void) | null} Starts the flight, once the page shows `next`.
 */
export function planFlight(table, next) {
  const { state } = table;
  if (isStill()) return null;
  const last = next.events.at(-1);
  const isSameDeal = next.deal === state.deal;
  const isNews = !isSameDeal || next.events.length > state.events.length;
  if (last?.tile && isNews) return planLay(table, last.seat, last.tile);
  if (!isSameDeal || state.turn === null) return null;
  const taken = state.face_down.free.filter((position) => !next.face_down.free.includes(position));
  return taken.length === 1 ? planTake(table, state.turn, taken[0]) : null;
}

/**
 * @param {Table} table
 * @param {number | null} seat
 * @param {TileName} tile
 */
function planLay(table, seat, tile) {
  const from =
    boxOf(`[data-tile="${tile}"]`) ??
    boxOf(heldBy(seat)) ??
    boxOf(seat === null ? ".stack" : ".rack") ??
    boxOf(".board");
  return () => {
    const { state, face } = table;
    const landing = state.trains ? landingInLane(tile) : landingOnFelt(table, tile);
    if (!from || !landing) return;
    const { to, angle, unit } = landing;
    const picture = tilesPicture([{ tile, x: 0, y: 0, angle }], face);
    // Tiles stand upright in a hand, so one that will not starts up to a quarter turn away.
    const turn = angle <= 180 ? 90 - angle : 270 - angle;
    const slams = isWinningLay(state);
    fly(picture, from, to, { unit, turn, slams });
    hideMeanwhile(`[data-laid="${tile}"]`, landingMs(state));
    if (slams) jolt();
  };
}

/**
 * @param {Table} table
 * @param {TileName} tile
 */
function landingOnFelt({ camera, state }, tile) {
  const laid = state.table.tiles.find((one) => one.tile === tile);
  const board = boxOf(".board");
  if (!laid || !board) return null;
  const { x, y } = camera.toView(laid);
  const to = new DOMRect(board.x + x, board.y + y);
  return { to, angle: camera.turn(laid).angle, unit: camera.unit };
}

/** @param {TileName} tile */
function landingInLane(tile) {
  const wagon = find(`[data-laid="${tile}"]`);
  if (!wagon) return null;
  const to = wagon.getBoundingClientRect();
  const angle = Number(wagon.dataset.angle);
  return { to, angle, unit: angle % 180 === 0 ? to.width / 2 : to.width };
}

/** @param {number | null} seat */
function heldBy(seat) {
  return `[data-seat="${seat}"] :is(.held-tiles, .lane-held)`;
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {number} position
 */
function planTake(table, seat, position) {
  const from = boxOf(`[data-position="${position}"]`) ?? boxOf(".stack");
  return () => {
    const isMine = table.state.seat === seat;
    const arrival = isMine ? ".hand .hand-tile:last-child" : heldBy(seat);
    const to = boxOf(arrival);
    if (!from || !to) return;
    fly(backPicture(), from, to, { unit: Math.min(to.width, to.height / 2), turn: 0 });
    if (isMine) hideMeanwhile(arrival, FLIGHT_MS);
  };
}

/**
 * @param {Child} picture
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {{unit: number, turn: number, slams?: boolean}} look The tile's width on arrival, its
 *   first angle, and whether it is lifted high and brought down hard.
 */
async function fly(picture, from, to, { unit, turn, slams }) {
  const flyer = document.createElement("div");
  flyer.className = "flyer";
  flyer.style.setProperty("--unit", `${unit}px`);
  render(flyer, picture);
  find("#flights")?.append(flyer);
  const scale = Math.min(from.width, from.height / 2, unit * 1.5) / unit;
  const start = { transform: `${toCentreOf(from)} rotate(${turn}deg) scale(${scale})` };
  const high = { transform: `${toCentreOf(to)} rotate(-9deg) scale(2.1)`, offset: 0.8 };
  const end = { transform: `${toCentreOf(to)} rotate(0deg) scale(1)` };
  const flight = slams
    ? flyer.animate([{ ...start, easing: EASING }, { ...high, easing: "ease-in" }, end], SLAM_MS)
    : flyer.animate([start, end], { duration: FLIGHT_MS, easing: EASING });
  await flight.finished;
  flyer.remove();
}

/** The other tiles jump as the winning one comes down. */
function jolt() {
  const translate = ["0 0", "0 5px", "0 -4px", "0 2px", "0 0"];
  find(".laid-tiles, .lanes")?.animate({ translate }, { duration: 240, delay: SLAM_MS });
}

/**
 * @param {string} selector
 * @param {number} ms
 */
function hideMeanwhile(selector, ms) {
  for (const element of document.querySelectorAll(selector)) {
    element.animate({ opacity: [0, 0] }, ms);
  }
}

/** @param {DOMRect} box */
function toCentreOf({ x, y, width, height }) {
  return `translate(${x + width / 2}px, ${y + height / 2}px)`;
}

/** @param {string} selector */
function boxOf(selector) {
  const box = find(selector)?.getBoundingClientRect();
  return box?.width ? box : null;
}
