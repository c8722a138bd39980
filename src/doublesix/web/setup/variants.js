// The common ways to play a game, which are offered beside the players: how long, and in teams.

import { segments, toggle } from "../core/controls.js";
import { t } from "../core/texts.js";

/** @import {Plan} from "./plan.js" */

/** @param {Plan} plan */
export function lengthView(plan) {
  const { rounds, target } = plan.upfront;
  if (rounds) return lengthChoice(plan, "rounds", rounds, ["setup.short", "setup.full"]);
  return target && lengthChoice(plan, "target", target, ["common.points", "common.points"]);
}

/** @param {Plan} plan */
export function teamsView(plan) {
  const pair = (/** @type {boolean} */ on) => plan.setRule("teams", on);
  return plan.upfront.teams && toggle(t("setup.teams"), plan.wanted.teams, pair);
}

/**
 * @param {Plan} plan
 * @param {"rounds" | "target"} name
 * @param {number[]} counts
 * @param {string[]} keys The text of each.
 */
function lengthChoice(plan, name, counts, keys) {
  const options = counts.map((count, at) => ({ value: `${count}`, label: t(keys[at], { count }) }));
  const change = (/** @type {string} */ count) => plan.setRule(name, Number(count));
  return segments(t("setup.length"), options, String(plan.wanted[name]), change);
}
