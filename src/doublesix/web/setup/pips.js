// Above double-nine pips are hard to count, so this device's choice of them is offered in time.

import { segments } from "../core/controls.js";
import { h } from "../core/dom.js";
import { changeSettings, settings } from "../core/settings.js";
import { t } from "../core/texts.js";
import { faceFor } from "../tiles/halves.js";
import { tilePicture } from "../tiles/tile.js";

/** @param {Rules} rules */
export function pipsView(rules) {
  if (rules.highest <= 9) return null;
  // "auto" colours a set this large, and leaves the small ones as they were.
  const coloured = settings.pips === "colour" ? "colour" : "auto";
  const options = [
    { value: coloured, label: t("setup.coloured") },
    { value: "numerals", label: t("settings.pips.numerals") },
    { value: "plain", label: t("settings.pips.plain") },
  ];
  const change = (/** @type {string} */ pips) => changeSettings({ pips });
  const choice = segments(t("setup.pips"), options, settings.pips, change);
  return h("div.pips-choice.large-set", {}, choice, tilePicture("11-8", faceFor(rules)));
}
