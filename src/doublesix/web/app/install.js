// Putting the app on the home screen: by the browser's own prompt, or by steps to follow.

import { redraw } from "../core/frame.js";

/** @type {(Event & {prompt(): Promise<unknown>}) | null} */
let offer = null;
let hasJustInstalled = false;

/** The browser makes its offer once and early, so this is called as the page loads. */
export function listenForOffer() {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would lie over a child's game.
    event.preventDefault();
    offer = /** @type {typeof offer} */ (event);
    redraw();
  });
  addEventListener("appinstalled", () => {
    hasJustInstalled = true;
    redraw();
  });
}

export function isInstalled() {
  return hasJustInstalled || matchMedia("(display-mode: standalone)").matches;
}

/** Only Apple's engine has this property. An iPad calls itself a Mac, but has a touch screen. */
export function isOnApple() {
  return "standalone" in navigator;
}

/** @returns {"prompt" | "ios" | "mac" | "menu" | null} */
export function wayToInstall() {
  if (isInstalled()) return null;
  if (offer) return "prompt";
  if (isOnApple()) return navigator.maxTouchPoints > 0 ? "ios" : "mac";
  return isSecureContext ? "menu" : null;
}

/** An offer can be taken up only once. */
export function promptToInstall() {
  offer?.prompt();
  offer = null;
}
