// Redrawing the page, and keeping the focus while it changes.

import { find, render } from "./dom.js";
import { fitTexts } from "./fit.js";

/** @import {Child} from "./dom.js" */

/** @type {() => Child} */
let page = () => null;
/** @type {Promise<void> | null} */
let scheduled = null;

/** @param {() => Child} view Describes the whole page whenever it is asked. */
export function drawWith(view) {
  page = view;
}

/**
 * Draw the page again, once, however often it is asked for in one event.
 * @returns {Promise<void>} Settles when the page is up to date.
 */
export function redraw() {
  scheduled ??= Promise.resolve().then(draw);
  return scheduled;
}

/** Put the focus on the thing to do next, or failing that on the screen's heading. */
export function focusNext() {
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  const next = scope.querySelector("[data-next]:not([inert] *)");
  const target = next ?? scope.querySelector("[data-rest]");
  if (!(target instanceof HTMLElement)) return;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function draw() {
  scheduled = null;
  const focused = document.activeElement;
  render(/** @type {HTMLElement} */ (find("#page")), page());
  fitTexts();
  if (!(focused instanceof HTMLElement) || focused === document.body) return;
  if (document.activeElement === document.body && focused.isConnected) {
    focused.focus({ preventScroll: true });
  }
  // `data-rest` only holds the focus while there is nothing to do.
  const now = document.activeElement;
  if (now?.matches("body, [data-rest=waiting], [inert] *")) focusNext();
}
