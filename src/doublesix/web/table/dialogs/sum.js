// How a round's points come about.

import { icon } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { avatar, seatName, teamMark, tileNames } from "../../core/names.js";
import { t } from "../../core/texts.js";
import { faceFor } from "../../tiles/halves.js";
import { tilePicture } from "../../tiles/tile.js";
import { awardText } from "../words.js";

/** @param {Snapshot} state */
export function handsView(state) {
  const rows = state.seats.map((_, seat) => handRow(state, seat));
  return h("ul.turned-up", {}, rows);
}

/**
 * Whose pips, minus what, makes how many.
 * @param {Snapshot} state
 * @param {RoundResult} result
 */
export function sumView({ seats }, result) {
  const { award, pips } = result;
  if (award.added.length === 0) return null;
  /** @param {number} seat */
  const pipsOf = (seat) => term("span.term-of-sum", pips[seat], seatName(seats, seat));
  const left = [
    award.added.map((seat, index) => [index > 0 && sign("+"), pipsOf(seat)]),
    award.subtracted.map((seat) => [sign("−"), pipsOf(seat)]),
  ];
  const isAdjusted = award.exact !== award.points;
  const hasWorking = award.added.length + award.subtracted.length > 1;
  const adjusted = t(award.exact < 0 ? "sum.not_below_zero" : "sum.rounded");
  return h(
    "div.sum",
    {},
    h(
      "p.working",
      {},
      left,
      isAdjusted && hasWorking && [sign("="), term("span.term-of-sum", award.exact, "")],
      sign(isAdjusted ? "→" : "="),
      term("span.term-of-sum.total", award.points, isAdjusted ? adjusted : ""),
    ),
    h("p", {}, awardText(seats, result)),
  );
}

/**
 * @param {Snapshot} state
 * @param {number} seat
 */
function handRow({ seats, rules, result }, seat) {
  const face = faceFor(rules);
  const hand = seats[seat].hand ?? [];
  const isWinner = result?.winners.includes(seat);
  const name = h("bdi", {}, seatName(seats, seat));
  const pictures = hand.map((tile) => tilePicture(tile, face));
  const tiles = h("span.faces-up", { role: "img", "aria-label": tileNames(hand, face) }, pictures);
  const who = h(
    "span.who",
    {},
    avatar(seats, seat),
    name,
    rules.teams && teamMark(seats[seat].side),
  );
  const amount =
    rules.scoring === "none" && rules.blocked === "fewest-tiles"
      ? t("common.tiles", { count: hand.length })
      : t("common.pips", { count: result?.pips[seat] ?? 0 });
  return h(
    "li",
    { class: { winner: isWinner } },
    h("div.holding", {}, who, hand.length > 0 ? tiles : h("span.faces-up")),
    result && h("span.amount", {}, isWinner && icon("crown"), amount),
  );
}

/**
 * @param {string} selector
 * @param {number} value
 * @param {string} caption
 */
function term(selector, value, caption) {
  return h(selector, {}, h("strong", {}, value), " ", h("small", {}, caption));
}

/** @param {string} symbol */
function sign(symbol) {
  return h("span.sign", {}, ` ${symbol} `);
}
