// Which screen the address names.

import { host } from "../net/host.js";
import { closeDialogs } from "./dialogs.js";
import { find, h } from "./dom.js";
import { redraw } from "./frame.js";

/** @import {Child, Props} from "./dom.js" */

/**
 * @typedef {object} Screen
 * @property {() => Child} view
 * @property {() => string} title
 * @property {() => void} [leave] Releases sockets, timers and listeners.
 * @property {(event: KeyboardEvent) => void} [onKey]
 */

/** @type {(path: string) => Promise<Screen>} */
let open;
/** @type {Screen | null} */
let screen = null;
let visits = 0;

export function currentScreen() {
  return screen;
}

/** @param {(path: string) => Promise<Screen>} opener */
export function startRouter(opener) {
  open = opener;
  addEventListener("popstate", show);
  return show();
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [how] `replace` keeps the present screen out of the history.
 */
export function go(path, { replace = false } = {}) {
  if (replace) rename(path);
  else history.pushState(null, "", host.addressOf(path));
  return show();
}

/** The path and query of the screen that the address names, however the host spells those. */
export function here() {
  const [path, query] = host.screenHere().split("?");
  return { path, query: new URLSearchParams(query) };
}

/**
 * Change the address, and stay on the screen.
 * @param {string} path
 */
export function rename(path) {
  history.replaceState(null, "", host.addressOf(path));
}

/**
 * A link to another screen, followed without loading the page again.
 * @param {string} selector
 * @param {string} path
 * @param {Props} props
 * @param {...Child} children
 */
export function link(selector, path, props, ...children) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(path);
  }
  return h(selector, { href: host.addressOf(path), onclick, ...props }, children);
}

async function show() {
  const visit = ++visits;
  const next = await open(here().path);
  if (visit !== visits) {
    next.leave?.();
    return;
  }
  const isFirst = screen === null;
  screen?.leave?.();
  screen = next;
  closeDialogs();
  await redraw();
  scrollTo(0, 0);
  if (!isFirst) find("[data-rest]")?.focus({ preventScroll: true });
}
