// A saved game in a few words.

import { figure } from "../board/seats.js";
import { h } from "../core/dom.js";
import { avatar, seatNames, sidesOf, teamMark } from "../core/names.js";
import { t } from "../core/texts.js";

/** @param {Summary} game */
export function isRunning({ status }) {
  return status === "playing" || status === "lobby";
}

/**
 * Who plays, side by side, and where a game has points, how they stand.
 * @param {Summary} game
 */
export function standingsView(game) {
  const sides = sidesOf(game.seats, game.teams);
  return h(
    "span.standings",
    {},
    sides.map((side, index) => sideView(game, side, index)),
  );
}

/** @param {Summary} game */
export function outcome({ status, seats, winners, rounds, last_round }) {
  if (status === "playing" && last_round !== null && last_round > 1) {
    return t("table.round_of", { round: rounds + 1, rounds: last_round });
  }
  if (winners.length > 0) return t("past.won_by", { names: seatNames(seats, winners) });
  return t(status === "over" ? "won.nobody" : `past.${status}`);
}

/**
 * @param {Summary} game
 * @param {number[]} side
 * @param {number} index
 */
function sideView({ seats, teams, target, winners, low_wins }, side, index) {
  const { score } = seats[side[0]];
  const hasPoints = target !== null || low_wins || seats.some((seat) => seat.score > 0);
  return h(
    "span.standing",
    { class: { winner: winners.includes(side[0]) } },
    teams ? teamMark(index) : avatar(seats, side[0]),
    h("bdi", {}, seatNames(seats, side)),
    hasPoints && figure("b", score, t("common.points", { count: score })),
  );
}
