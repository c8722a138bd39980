// The hand that shows a child, or a learner, where to tap after some idle seconds.

import { sprite } from "../../core/controls.js";
import { find, h } from "../../core/dom.js";
import { redraw } from "../../core/frame.js";
import { speak } from "../../core/speech.js";
import { spokenPrompt } from "../words.js";

/** @import {Table} from "../table.js" */

const IDLE_MS = 6000;

let timer = 0;

/** @param {Table} table */
export function restartIdleWatch(table) {
  stopIdleWatch();
  if (table.pointer) redraw();
  table.pointer = null;
  if (table.forChildren || table.state.options.lesson) {
    timer = setTimeout(() => point(table), IDLE_MS);
  }
}

export function stopIdleWatch() {
  clearTimeout(timer);
}

/**
 * @param {Table} table
 * @param {"table" | "result"} layer A dialog lies above the whole page, so it draws its own.
 */
export function pointerView({ pointer }, layer) {
  if (pointer?.layer !== layer) return null;
  const style = { left: `${pointer.x}px`, top: `${pointer.y}px` };
  return h("div.pointer", { style }, sprite("extras", "pointer"));
}

/** @param {Table} table */
function point(table) {
  const layer = find("dialog:modal") ? "result" : "table";
  const target =
    layer === "result"
      ? find(".result-dialog:last-of-type [data-next]")
      : (find(".pile.open .face-down") ?? find(".table [data-next]"));
  if (!target) return;
  const { x, y, width, height } = target.getBoundingClientRect();
  table.pointer = { x: x + width / 2, y: y + height / 2, layer };
  if (table.forChildren) speak(spokenPrompt(table));
  redraw();
}
