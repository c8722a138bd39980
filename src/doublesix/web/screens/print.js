// Print and play: the tiles on both sides of two sheets, and a leaflet. The unit is a millimetre.

import { button, segments, sprite } from "../core/controls.js";
import { h } from "../core/dom.js";
import { changeSettings, settings } from "../core/settings.js";
import { t } from "../core/texts.js";
import { fullSet } from "../fair/shuffle.js";
import { matchingDiagram } from "../help/diagrams.js";
import { half, halfPicture, halvesOf } from "../tiles/halves.js";
import { backPicture, tilePicture, tilesPicture } from "../tiles/tile.js";
import { page } from "./page.js";

/** @import {Screen} from "../core/router.js" */
/** @import {Face} from "../tiles/halves.js" */

/** WebKit prints a fifteenth larger and may add margins. At this size a sheet fits even so. */
const HALF = 30;
const COLUMNS = 2;
const ROWS = 7;
const WIDTH = COLUMNS * 2 * HALF;
const HEIGHT = ROWS * HALF;
const MARK = 5;
const PAPERS = ["a4", "letter"];
const LETTER_REGIONS = /[-_](BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/i;

/** @returns {Screen} */
export function open() {
  return { title: () => t("print.title"), view };
}

function view() {
  const paper = PAPERS.includes(settings.paper) ? settings.paper : usualPaper();
  const papers = PAPERS.map((value) => ({ value, label: t(`print.${value}`) }));
  const controls = h(
    "div.card.print-controls",
    {},
    h("p", {}, t("print.how")),
    segments(t("print.paper"), papers, paper, (value) => changeSettings({ paper: value })),
    button(t("print.go"), () => print(), { icon: "print", primary: true }),
  );
  const sheets = h("div.sheets", { "data-paper": paper }, tileSheets(), leaflet());
  return page(".print", { title: t("print.title") }, controls, sheets);
}

/** A system with no language gives "C" or nothing, which `Intl.Locale` would throw at. */
function usualPaper() {
  return LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
}

function tileSheets() {
  const tiles = fullSet(6);
  const batches = [tiles.slice(0, COLUMNS * ROWS), tiles.slice(COLUMNS * ROWS)];
  return batches.map((batch) => [sheet(batch, "pictures"), sheet(batch, "dots")]);
}

/**
 * The grid is centred across the paper, so a mirrored back lies behind its front on any size.
 * @param {TileName[]} tiles
 * @param {Face} face
 */
function sheet(tiles, face) {
  const viewBox = `${-MARK} ${-MARK} ${WIDTH + 2 * MARK} ${HEIGHT + 2 * MARK}`;
  const props = { viewBox, role: "img", "aria-label": t(`print.sheet.${face}`) };
  const drawn = tiles.map((tile, index) => paperTile(tile, index, face));
  return h("div.sheet", {}, h("svg.cut-outs", props, drawn, h("path.cut-mark", { d: cutMarks() })));
}

/**
 * @param {TileName} tile
 * @param {number} index
 * @param {Face} face
 */
function paperTile(tile, index, face) {
  const isBack = face === "dots";
  const across = ((index % COLUMNS) * 2 + 1) * HALF;
  const x = isBack ? WIDTH - across : across;
  const y = (Math.floor(index / COLUMNS) + 0.5) * HALF;
  const [left, right] = isBack ? halvesOf(tile).reverse() : halvesOf(tile);
  return h(
    "g",
    { transform: `translate(${x} ${y}) scale(${HALF / 100})`, "data-tile": tile },
    // Only the front has an outline: a printer's drift would show on the back.
    !isBack && h("rect.cut-line", { x: -100, y: -50, width: 200, height: 100 }),
    h("path.tile-bar", { d: "M0-38V38" }),
    half(left, face, { x: -50, lying: true }),
    half(right, face, { x: 50, lying: true }),
  );
}

function cutMarks() {
  const length = MARK - 1;
  const marks = [];
  for (let x = 0; x <= WIDTH; x += 2 * HALF) {
    marks.push(`M${x} ${-MARK}v${length}`, `M${x} ${HEIGHT + MARK}v${-length}`);
  }
  for (let y = 0; y <= HEIGHT; y += HALF) {
    marks.push(`M${-MARK} ${y}h${length}`, `M${WIDTH + MARK} ${y}h${-length}`);
  }
  return marks.join("");
}

function leaflet() {
  const hand = ["3-1", "6-2", "4-4", "5-0", "2-1"];
  const pictures = {
    deal: hand.map((tile) => tilePicture(tile, "pictures")),
    start: tilesPicture([{ tile: "2-0", x: 0, y: 0, angle: 0 }], "pictures"),
    lay: matchingDiagram("pictures"),
    draw: [backPicture(), backPicture(), backPicture()],
    win: sprite("extras", "trophy"),
  };
  const steps = Object.entries(pictures).map(([name, picture]) =>
    h("li", {}, h("p", {}, t(`leaflet.${name}`)), h("div.step-picture", {}, picture)),
  );
  const content = [
    h("h2", {}, t("game.picture")),
    h("p.leaflet-lead", {}, t("leaflet.players")),
    h("ol", {}, steps),
    h("p", {}, t("leaflet.dots")),
    h("div.legend", {}, [0, 1, 2, 3, 4, 5, 6].map(legendEntry)),
  ];
  return h("div.sheet", {}, h("div.leaflet", {}, content));
}

/** @param {number} number */
function legendEntry(number) {
  const name = h("span", {}, t(`picture.${number}`));
  return h("div", {}, halfPicture(number, "pictures"), halfPicture(number, "dots"), name);
}
