// The trains' ends as places to lay at: in the lanes, and as large buttons for the chosen tile.

import { toolbar } from "../core/controls.js";
import { h } from "../core/dom.js";
import { focusNext, redraw } from "../core/frame.js";
import { seatName } from "../core/names.js";
import { settings } from "../core/settings.js";
import { t } from "../core/texts.js";
import { choicesFor, lay, suggested, tapSpot } from "../table/input/moves.js";
import { trainName, trainText } from "../table/train-words.js";
import { endMark } from "./lane.js";
import { colourOf, ownerPicture } from "./pictures.js";

/** @import {Point} from "../board/camera.js" */
/** @import {Target} from "../table/input/spots.js" */
/** @import {Table} from "../table/table.js" */

/**
 * @param {Table} table
 * @param {Point} point In the window.
 */
export function laneAt({ state }, { x, y }) {
  const name = document.elementFromPoint(x, y)?.closest(".lane")?.getAttribute("data-train");
  const train = state.trains?.find((one) => String(one.train) === name);
  return train ? targetOf(train) : null;
}

/**
 * @param {Table} table
 * @param {Train} train
 */
export async function tapEnd(table, train) {
  table.isArranging = false;
  tapSpot(table, targetOf(train));
  await redraw();
  if (table.spot) focusNext();
}

/**
 * How a lane stands to the hand, and to the tile that is chosen, dragged or hinted at.
 * @param {Table} table
 * @param {Train} train
 */
export function laneFlags({ state, hint, drag, spot, tile: chosen }, { train }) {
  const tile = drag?.tile ?? chosen;
  const choices = tile ? choicesFor(state, tile) : state.choices;
  const fits = choices.some((choice) => choice.train === train);
  const isHintedTile = tile === null || tile === hint?.choice.tile;
  return {
    fits: fits && (tile !== null || settings.mark_fits),
    dimmed: chosen !== null && !fits,
    chosen: spot?.train === train || (fits && drag?.over?.train === train),
    hinted: isHintedTile && hint?.choice.train === train,
  };
}

/**
 * @param {Table} table
 * @param {Train} train
 */
export function endButton(table, train) {
  const { state, nearSeat, spot } = table;
  const props = {
    type: "button",
    tabindex: train.train === nearSeat ? 0 : -1,
    "aria-label": trainText(state, train, table.isPlayer ? nearSeat : null),
    "aria-pressed": spot?.train === train.train,
    onclick: () => tapEnd(table, train),
  };
  return h("button.lane-end", props, endMark(state.rules, train));
}

/** @param {Table} table */
export function trainRow(table) {
  const { seats } = table.state;
  const choices = choicesFor(table.state, table.tile);
  const isOwn = (/** @type {Choice} */ { train }) => Number(train === table.nearSeat);
  const ownFirst = choices.toSorted((a, b) => isOwn(b) - isOwn(a));
  const buttons = ownFirst.map((choice) => {
    const train = choice.train ?? "public";
    const props = {
      type: "button",
      key: choice.move,
      class: { ...colourOf(train), hinted: choice.move === table.hint?.choice.move },
      "aria-label": trainName(seats, train),
      "data-next": choice === suggested(table, ownFirst),
      onclick: () => lay(table, choice, null),
    };
    const name = train === "public" ? t("term.public_train") : seatName(seats, train);
    return h("button.big-place.to-train", props, ownerPicture(seats, train), h("span", {}, name));
  });
  return toolbar("div.place-row", t("place.row"), { key: table.tile }, buttons);
}

/**
 * @param {Train} train
 * @returns {Target}
 */
function targetOf({ train, anchor, end }) {
  return { anchor, number: end, way: null, train };
}
