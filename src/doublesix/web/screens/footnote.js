// The foot of the first screen, where a host may have something to say of itself.

import { redraw } from "../core/frame.js";

/** @type {() => import("../core/dom.js").Child} */
export let footnoteView = () => null;

/** @param {typeof footnoteView} view */
export function setFootnote(view) {
  footnoteView = view;
  redraw();
}
