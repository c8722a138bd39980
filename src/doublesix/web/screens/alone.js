// What is said and offered where friends cannot be invited.

import { icon } from "../core/controls.js";
import { h } from "../core/dom.js";
import { home } from "../core/home-data.js";
import { t } from "../core/texts.js";

export function canInvite() {
  return !home.alone;
}

/** It stands wherever friends would be invited or joined. */
export function needsServerView() {
  const words = h("p", { role: "status" }, t("error.needs-server"));
  return h("div.needs-server", {}, words, serverLink("alone.friends_there"));
}

/** @param {string} key The link's text. */
export function serverLink(key) {
  const href = home.alone?.server;
  if (!href) return null;
  return h("a.button", { href }, icon("link"), t(key, { server: new URL(href).host }));
}

/** For whatever the page carries that others have written. */
export function licencesLink() {
  if (!home.alone) return null;
  const { href } = new URL(`../../${home.alone.licences}`, import.meta.url);
  return h("a.button", { href, target: "_blank" }, icon("book"), t("alone.licences"));
}
