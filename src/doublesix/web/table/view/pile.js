// Face-down tiles: the whole set while hands are picked, and then the pile.

import { figure } from "../../board/seats.js";
import { toolbar } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/texts.js";
import { backPicture } from "../../tiles/tile.js";
import { take } from "../input/moves.js";

/** @import {Table} from "../table.js" */

/** A larger pile stays a stack until it is drawn from, even where there is room. */
const MOST_LAID_OUT = 24;

/** @param {Table} table */
export function pickingView(table) {
  const { face_down, stage, can } = table.state;
  const flags = { mixing: stage === "mixing", open: can.pick };
  const props = { class: flags, "data-size": face_down.size };
  return toolbar("div.picking", t("pile.picking"), props, faceDown(table));
}

/** @param {Table} table */
export function pileView(table) {
  const { face_down, can, rules, stage } = table.state;
  if (face_down.size === 0 || stage === "mixing" || stage === "picking") return null;
  const count = face_down.free.length + face_down.reserve.length;
  const isUsed = rules.draw !== "none";
  const flags = {
    open: can.draw,
    unused: !isUsed,
    "laid-out": isUsed && count > 0 && face_down.size <= MOST_LAID_OUT,
  };
  const stack = Array.from({ length: Math.min(count, 3) }, backPicture);
  const meaning = t(isUsed ? "read.pile" : "read.left_over", { count });
  return h(
    "div.pile",
    { class: flags },
    h("div.stack", {}, stack, figure("span.tile-count", count, meaning)),
    isUsed && count > 0 && toolbar("div.tray", t("term.pile"), {}, faceDown(table)),
  );
}

/**
 * A tile that is taken leaves a gap, so that the others stay where the eye left them.
 * @param {Table} table
 */
function faceDown(table) {
  const { can } = table.state;
  const { size, free, reserve } = table.state.face_down;
  return Array.from({ length: size }, (_, position) => {
    const style = { "--lean": leanOf(position), "--rank": position % 7 };
    if (!free.includes(position)) {
      const isReserved = reserve.includes(position);
      return h("span.gap", { key: position, style }, isReserved && backPicture());
    }
    const isFirst = position === free[0];
    const props = {
      type: "button",
      key: position,
      style,
      tabindex: isFirst && (can.pick || can.draw) ? 0 : -1,
      "aria-label": t("pile.tile", { number: position + 1 }),
      "aria-disabled": !can.pick && !can.draw,
      "data-position": position,
      "data-next": isFirst && can.pick,
      onclick: () => take(table, position),
    };
    return h("button.face-down", props, backPicture());
  });
}

/**
 * A few degrees, different for neighbours, as if laid out by hand.
 * @param {number} position
 */
function leanOf(position) {
  return ((position * 37) % 11) - 5;
}
