// The tiles that this player has not seen yet.

import { h } from "../../core/dom.js";
import { tileNames } from "../../core/names.js";
import { settings } from "../../core/settings.js";
import { t } from "../../core/texts.js";
import { tilePicture } from "../../tiles/tile.js";

/** @import {Table} from "../table.js" */

/** @param {Table} table */
export function tracksTiles({ forChildren, state }) {
  return settings.tracker && !forChildren && !state.options.lesson;
}

/** @param {Table} table */
export function trackerView(table) {
  const { state, face } = table;
  if (!tracksTiles(table) || state.stage !== "playing") return null;
  const label = t("read.unseen", { tiles: tileNames(state.unseen, face) });
  const tiles = state.unseen.map((tile) => h("span", { key: tile }, tilePicture(tile, face)));
  const props = { role: "img", "aria-label": label, title: t("keys.unseen"), tabindex: 0 };
  return h("div.tracker", props, tiles);
}
