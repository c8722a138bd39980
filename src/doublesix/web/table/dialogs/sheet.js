// The score: round by round, and as a race to the target.

import { openDialog } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { seatNames, sidesOf } from "../../core/names.js";
import { t } from "../../core/texts.js";

/** @import {Table} from "../table.js" */

/** @param {Table} table */
export function openSheet(table) {
  openDialog({
    name: "sheet",
    title: () => t("sheet.title"),
    body: () => sheetView(table.state),
  });
}

/**
 * @param {Snapshot} state
 * @param {number} target
 */
export function progressView({ seats, rules }, target) {
  const rows = sidesOf(seats, rules.teams).map((side) => {
    const { score } = seats[side[0]];
    const style = { "--share": Math.min(1, score / target) };
    return h(
      "li",
      {},
      h("bdi", {}, seatNames(seats, side)),
      h("span.meter", { style }),
      h("span", {}, h("strong", {}, score), ` / ${target}`),
    );
  });
  return h("ul.progress", {}, rows);
}

/** @param {Snapshot} state */
function sheetView({ seats, rules, sheet }) {
  const sides = sidesOf(seats, rules.teams);
  /**
   * @param {string | number} label
   * @param {number[]} bySeat
   */
  function row(label, bySeat) {
    const cells = sides.map(([seat]) => h("td", {}, bySeat[seat] || "–"));
    return h("tr", {}, h("th", { scope: "row" }, label), cells);
  }
  const names = sides.map((side) => h("th", { scope: "col" }, seatNames(seats, side)));
  const rounds = sheet.map((points, index) => row(index + 1, points));
  const scores = seats.map(({ score }) => score);
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("term.round")), names));
  const foot = h("tfoot", {}, row(t("sheet.total"), scores));
  return [
    h("table.figures", {}, head, h("tbody", {}, rounds), foot),
    rules.target !== null && h("p.aside", {}, t("help.goal.target", { count: rules.target })),
  ];
}
