// The pictures in art/. Sprites are copied into the page once, and so need no server after that.

import { requestText } from "./api.js";

/** @typedef {typeof SHEETS[number]} Sheet */

const SHEETS = /** @type {const} */ (["icons", "pictures", "avatars", "extras", "games"]);

/**
 * The address of a picture, wherever the page is hosted.
 * @param {string} name
 */
export function artUrl(name) {
  return new URL(`../art/${name}.svg`, import.meta.url).href;
}

/**
 * What a `use` element names, to show one picture of a sheet.
 * @param {Sheet} sheet
 * @param {string} name
 */
export function spriteHref(sheet, name) {
  return `#${sheet}-${name}`;
}

export async function loadSprites() {
  const sheets = await Promise.all(SHEETS.map(fetchSheet));
  document.getElementById("sprites")?.replaceChildren(...sheets);
}

/** @param {Sheet} sheet */
async function fetchSheet(sheet) {
  const text = await requestText(artUrl(sheet));
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  // Names such as "help" would clash with the page's own.
  for (const named of svg.querySelectorAll("[id]")) named.id = `${sheet}-${named.id}`;
  for (const use of svg.querySelectorAll("use")) {
    use.setAttribute("href", spriteHref(sheet, use.href.baseVal.slice(1)));
  }
  return svg;
}
