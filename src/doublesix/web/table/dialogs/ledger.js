// All that each side got in a round, line by line, where the pips alone do not tell it.

import { h } from "../../core/dom.js";
import { seatNames, sidesOf } from "../../core/names.js";
import { t } from "../../core/texts.js";

/** @typedef {[label: string, points: number]} Line */

/**
 * @param {Snapshot} state
 * @param {RoundResult} result
 */
export function ledgerView(state, result) {
  if (!needsLedger(state, result)) return null;
  const linesOf = state.match.low_wins ? charges : earnings;
  const accounts = sidesOf(state.seats, state.rules.teams).map((side) => {
    const lines = linesOf(state, result, side).filter(([, points]) => points !== 0);
    const names = seatNames(state.seats, side);
    return lines.length > 0 && accountView(names, lines, result.points[side[0]]);
  });
  return accounts.some(Boolean) && h("div.ledger", {}, accounts);
}

/**
 * @param {Snapshot} state
 * @param {RoundResult} result
 */
function needsLedger({ match }, { award, bonuses, charges, points }) {
  if (match.low_wins) return points.join() !== charges.join();
  return bonuses.length > 0 || award.added.length === 0;
}

/**
 * @param {Snapshot} state
 * @param {RoundResult} result
 * @param {number[]} side
 * @returns {Line[]}
 */
function earnings({ events, round }, { award, bonuses, winners }, side) {
  const own = events.filter(({ seat }) => seat !== null && side.includes(seat));
  const counted = own.reduce((sum, { scored }) => sum + scored, 0);
  const won = winners.includes(side[0]) ? award.points : 0;
  /** @type {Line[]} */
  const earned = bonuses
    .filter(({ seat }) => side.includes(seat))
    .map(({ name, points }) => {
      return [name === "round_bonus" ? t("sum.round_bonus", { round }) : t(`rule.${name}`), points];
    });
  const forWinning = t(award.added.length > 0 ? "sum.hands" : "sum.round_won");
  return [[t("sum.counts"), counted], [forWinning, won], ...earned];
}

/**
 * @param {Snapshot} state
 * @param {RoundResult} result
 * @param {number[]} side
 * @returns {Line[]}
 */
function charges({ seats }, result, side) {
  const exact = side.reduce((sum, seat) => sum + result.charges[seat], 0);
  /** @type {Line[]} */
  const hands = side.map((seat) => {
    const label = side.length > 1 ? seatNames(seats, [seat]) : t("sum.hands");
    return [label, result.charges[seat]];
  });
  return [...hands, [t("sum.rounding"), result.points[side[0]] - exact]];
}

/**
 * @param {string} names
 * @param {Line[]} lines
 * @param {number} total
 */
function accountView(names, lines, total) {
  const rows = lines.map(([label, points]) => {
    const figure = `${points < 0 ? "−" : "+"}${Math.abs(points)}`;
    return h("div", {}, h("dt", {}, label), h("dd", {}, figure));
  });
  const head = h("div.account", {}, h("dt", {}, names), h("dd", {}, total));
  return h("dl", {}, head, rows);
}
