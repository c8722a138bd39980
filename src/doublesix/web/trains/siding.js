// The rack with a second row, the siding, in which a player builds a train.

import { toolbar } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/texts.js";
import { tileButton, tilesView } from "../table/view/hand.js";
import { colourOf, coupledPicture, farNumber, numberMark } from "./pictures.js";
import { coupledName, startNumber } from "./planning.js";
import { clamp } from "./shape.js";

/** @import {Size} from "../core/size.js" */
/** @import {Table} from "../table/table.js" */

/** In pixels: a target, the sign of the first number, and the least that loose tiles are left. */
const TARGET = 44;
const START = 38;
const LOOSE = { oneRow: 70, more: 90 };
const MARGIN = 4;

/** @param {Table} table */
export function rowsView(table) {
  const { state, sizes, plan, loose } = table;
  const start = startNumber(table);
  if (start === null || sizes.hand.width === 0 || state.options.lesson) return tilesView(table);
  const { unit, row, rows, scrolls } = sidingShape(plan.length, sizes.hand, loose.length);
  const height = rows * row;
  const style = { "--unit": `${unit}px`, "--row": `${row}px`, height: `${height}px` };
  const flags = { ...colourOf(table.nearSeat), scrolls, arranging: table.isArranging };
  const siding = h(
    "div.siding",
    { class: flags, style },
    h("span.siding-start", { "aria-hidden": true }, numberMark(start, table.face)),
    plan.length > 0 ? plannedView(table, start) : invitationView(table),
  );
  const rest = { width: sizes.hand.width, height: sizes.hand.height - height - MARGIN };
  return h("div.two-rows", { key: state.seat }, siding, tilesView(table, rest));
}

/**
 * The largest tiles that show the whole plan. One that is longer still scrolls.
 * @param {number} count
 * @param {Size} rack
 * @param {number} loose How many tiles are left for the row below.
 */
function sidingShape(count, { width, height }, loose) {
  const largest = Math.floor(clamp(26, Math.min(height * 0.2, width / 11.5), 44));
  const row = Math.max(TARGET, Math.round(largest * 1.35));
  const below = loose * TARGET <= width ? LOOSE.oneRow : LOOSE.more;
  const mostRows = Math.max(1, Math.floor((height - MARGIN - (loose > 0 ? below : 0)) / row));
  for (let rows = 1; rows <= mostRows; rows++) {
    const across = Math.max(1, Math.ceil(count / rows));
    const unit = Math.min(largest, Math.floor((width - START - MARGIN) / across / 2));
    const least = rows === mostRows ? TARGET / 2 : largest * 0.85;
    if (unit >= least) return { unit, row, rows, scrolls: false };
  }
  return { unit: largest, row, rows: 1, scrolls: true };
}

/** @param {Table} table */
function invitationView({ isArranging }) {
  return h("p.siding-words", { "data-fit": true }, !isArranging && t("plan.invitation"));
}

/**
 * @param {Table} table
 * @param {number} start
 */
function plannedView(table, start) {
  const { plan, face } = table;
  const tiles = plan.map((coupled, rank) => {
    const wanted = rank === 0 ? start : farNumber(plan[rank - 1]);
    const flags = { uncoupled: coupled.number !== wanted };
    const look = { picture: coupledPicture(coupled, face), name: coupledName(coupled), flags };
    return tileButton(table, coupled.tile, look);
  });
  return toolbar("div.siding-tiles", t("plan.title"), {}, tiles);
}
