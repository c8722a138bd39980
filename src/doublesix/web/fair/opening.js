// How a round must begin. A server that could choose any of this could choose among deals.

import { lot } from "./shuffle.js";

/** @import {Notes} from "./audit.js" */

/**
 * The double that is set aside for this round, if one is.
 * @param {Snapshot} state
 */
export function centreOf({ rules, round }) {
  if (rules.opening !== "centre") return null;
  const half = rules.highest - ((round - 1) % (rules.highest + 1));
  return `${half}-${half}`;
}

/**
 * The seat that must lead because a lot fell on it. Tiles that are mixed again keep their leader.
 * @param {Snapshot} state
 * @param {ShuffleFacts} facts
 * @param {Notes} notes
 * @returns {number | null | undefined} Null if no lot decides, and undefined if we cannot tell.
 */
export function leaderByLot(state, facts, { keptLot }) {
  const { secret, contributions } = facts;
  if (typeof keptLot === "number") return keptLot;
  const mayBeKept = keptLot === undefined && state.rules.redeal_doubles !== null;
  if (facts.lot === null && mayBeKept) return undefined;
  const isDrawn = facts.lot !== null || isLotDue(state);
  return isDrawn && secret && contributions ? lot({ secret, contributions }) : null;
}

/**
 * The tiles were mixed again only for a reason, and always for too many doubles.
 * @param {Snapshot} state
 * @param {TileName[][]} dealt Each seat's tiles.
 */
export function redealHolds({ rules, stage }, dealt) {
  const most = Math.max(...dealt.map((hand) => hand.filter(isDouble).length));
  const hasTooMany = rules.redeal_doubles !== null && most >= rules.redeal_doubles;
  if (stage !== "redeal") return !hasTooMany;
  return hasTooMany || (most === 0 && rules.opening === "highest-double");
}

/**
 * Children choose their leader themselves.
 * @param {Snapshot} state
 */
function isLotDue({ rules, round, wipes }) {
  if (rules.opening !== "free" && rules.opening !== "centre") return false;
  const beginsAfresh = round === 1 || wipes.includes(round - 1);
  return beginsAfresh ? rules.faces !== "pictures" : rules.next_lead === "as-opening";
}

/** @param {TileName} tile */
function isDouble(tile) {
  return new Set(tile.split("-")).size === 1;
}
