// The free places: markers on the felt, and large buttons for the chosen tile.

import { standingOf } from "../../board/owed.js";
import { spotStyle } from "../../board/spots.js";
import { toolbar } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { redraw } from "../../core/frame.js";
import { numberName, tileName } from "../../core/names.js";
import { t } from "../../core/texts.js";
import { halfPicture, placeMarker } from "../../tiles/halves.js";
import { choicesFor, goesAt, lay, suggested, tapSpot } from "../input/moves.js";
import { nearestSpot, spotKey } from "../input/spots.js";

/** @import {Table} from "../table.js" */

const DIRECTIONS = ["right", "down", "left", "up"];

/** @param {Table} table */
export function placesView(table) {
  const { state, camera } = table;
  if (state.stage !== "playing" || state.table.spots.length === 0) return null;
  const { spots } = state.table;
  const tabStop = spots.find((spot) => !standingOf(state, spot).closed);
  const buttons = spots.map((spot) => placeButton(table, spot, spot === tabStop));
  const props = { style: { "--unit": `${camera.unit}px` }, inert: table.settling.isHandover };
  return toolbar("div.places", t("place.all"), props, buttons);
}

/** @param {Table} table */
export function placeRow(table) {
  const { face } = table;
  const choices = choicesFor(table.state, table.tile);
  const buttons = choices.map((choice) => {
    const number = choice.number ?? 0;
    const anchor = tileName(choice.anchor ?? "", face);
    const props = {
      type: "button",
      key: choice.move,
      class: { hinted: choice.move === table.hint?.choice.move },
      "aria-label": t("place.lay", { number: numberName(number, face), tile: anchor }),
      "data-next": choice === suggested(table, choices),
      onclick: () => lay(table, choice, null),
    };
    const caption = face !== "pictures" && h("small", { "aria-hidden": true }, anchor);
    return h("button.big-place", props, halfPicture(number, face), caption);
  });
  return toolbar("div.place-row", t("place.row"), { key: table.tile }, buttons);
}

/**
 * How a place stands to the tile that is chosen, dragged or hinted at.
 * @param {Table} table
 * @param {Spot} spot
 */
export function placeFlags({ state, hint, drag, tile: chosen }, spot) {
  const tile = drag?.tile ?? chosen;
  const fits = choicesFor(state, tile).some((choice) => goesAt(choice, spot));
  const isHintedTile = tile === null || tile === hint?.choice.tile;
  return {
    ...standingOf(state, spot),
    fits,
    dimmed: tile && !fits,
    over: fits && spotKey(drag?.over ?? null) === spotKey(spot),
    hinted: hint && isHintedTile && spot.best && goesAt(hint.choice, spot),
  };
}

/**
 * @param {Table} table
 * @param {Spot} spot
 * @param {boolean} isTabStop
 */
function placeButton(table, spot, isTabStop) {
  const { camera, face } = table;
  const props = {
    type: "button",
    key: spotKey(spot),
    class: placeFlags(table, spot),
    style: spotStyle(spot, camera),
    tabindex: isTabStop ? 0 : -1,
    "aria-label": placeName(table, spot),
    "aria-pressed": spotKey(table.spot) === spotKey(spot),
    "data-spot": spotKey(spot),
    onclick: (/** @type {MouseEvent} */ event) => tapSpot(table, meantSpot(table, spot, event)),
    onkeyup: () => bringIntoView(table, spot),
  };
  return h("button.place", props, placeMarker(spot.number, face));
}

/**
 * @param {Table} table
 * @param {Spot} spot
 */
function placeName({ state, camera, face }, spot) {
  const details = { number: numberName(spot.number, face), tile: tileName(spot.anchor, face) };
  const { owed, closed } = standingOf(state, spot);
  if (owed) return t("place.owed", details);
  if (closed) return t("place.closed", details);
  const quarter = Math.round(camera.turn(spot).angle / 90) % 4;
  return t(`place.${DIRECTIONS[quarter]}`, details);
}

/**
 * On a full table the targets are larger than the gaps between them, so a tap goes to the
 * nearest marker and not to whichever target lies on top.
 * @param {Table} table
 * @param {Spot} spot
 * @param {MouseEvent} event
 */
function meantSpot(table, spot, event) {
  const isFromKeyboard = event.detail === 0;
  if (isFromKeyboard) return spot;
  return nearestSpot(table, event)?.spot ?? spot;
}

/**
 * @param {Table} table
 * @param {Spot} spot
 */
function bringIntoView({ camera }, spot) {
  camera.reveal(spot);
  redraw();
}
