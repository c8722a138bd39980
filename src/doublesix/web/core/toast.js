// A message that floats over any screen for a while.

import { announce } from "./announce.js";
import { problemOf } from "./api.js";
import { h } from "./dom.js";
import { redraw } from "./frame.js";
import { problemText } from "./texts.js";

const SHOWN_MS = 7000;

let message = "";
let timer = 0;

/** @param {string} text */
export function toast(text) {
  message = text;
  announce(text);
  clearTimeout(timer);
  if (text) timer = setTimeout(() => toast(""), SHOWN_MS);
  redraw();
}

/** @param {Problem} problem */
export function complain(problem) {
  toast(problemText(problem));
}

/**
 * Do something that talks to the server, and say why if it is refused.
 * @param {() => Promise<unknown>} action
 * @param {(problem: Problem) => string} [explain]
 */
export async function attempt(action, explain = problemText) {
  try {
    await action();
  } catch (error) {
    toast(explain(problemOf(error)));
  }
  redraw();
}

export function toastView() {
  if (!message) return null;
  // A popover lies above open dialogs. It has been announced, so readers skip it.
  const mount = (/** @type {HTMLElement} */ element) => element.showPopover();
  return h("p.toast", { key: message, popover: "manual", "aria-hidden": true, mount }, message);
}
