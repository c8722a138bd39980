// The size of an element, for views that lay their content out to suit it.

import { redraw } from "./frame.js";

/** @typedef {{width: number, height: number}} Size */

/**
 * Keep `size` equal to the element's, and draw the page again when it changes.
 * @param {Element} element
 * @param {Size} size
 */
export function watchSize(element, size) {
  function measure() {
    // An element that has left the page may have a successor, which is measured in its place.
    if (!element.isConnected) return;
    size.width = element.clientWidth;
    size.height = element.clientHeight;
    redraw();
  }
  new ResizeObserver(measure).observe(element);
  measure();
}
