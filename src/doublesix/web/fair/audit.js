// Checking a finished deal against what this browser saw and did while it was hidden.

import { centreOf, leaderByLot, redealHolds } from "./opening.js";
import { sha256 } from "./sha256.js";
import { tileOrder } from "./shuffle.js";

/**
 * What this browser noted about one deal.
 * @typedef {object} Notes
 * @property {string} commitment The first one shown.
 * @property {string | null} contribution
 * @property {number[]} seats Those that the contribution was given for.
 * @property {number[]} computers The seats that computers held, which contribute nothing.
 * @property {(string | null)[] | null} contributions The first full list shown.
 * @property {Record<string, number[]>} clicks The positions tried, by the name of the take.
 * @property {string[]} [obeyed] The takes that the server made, by its own word, at our click.
 * @property {Record<string, number>} tiles The seat in whose hand each tile was seen.
 * @property {boolean} isHandedOver Whether the server was left to take tiles for us.
 * @property {boolean} isFinished Whether the deal was seen to end.
 * @property {boolean} followsDropped Whether the last deal we contributed to was not seen to end.
 * @property {number | null} [keptLot] The `lotToKeep` of the deal before, if that was seen to end.
 * @property {number | null} [lotToKeep] The leader by lot, where the tiles must be mixed again.
 */

/**
 * One face-down tile, picked or drawn. An automatic take must be at the `lowest` free position.
 * @typedef {{name: string, seat: number, position: number, lowest: number}} Take
 */

/**
 * "sound" is the whole proof. "absent", "late" and "missed" prove less: the deal follows from the
 * secret, but the server had room to choose. The rest name what did not hold.
 * @typedef {"sound" | "absent" | "late" | "missed"} Doubt
 * @typedef {Doubt | "secret" | "contribution" | "picks" | "tiles"} Verdict
 */

/**
 * @param {Snapshot} state With every hand face up.
 * @param {ShuffleFacts} facts
 * @param {Notes} notes
 * @returns {Verdict}
 */
export function audit(state, facts, notes) {
  const { secret, contributions, picks } = facts;
  if (secret === null || sha256(secret) !== notes.commitment) return "secret";
  if (contributions === null || !contributionsHold(state, contributions, notes)) {
    return "contribution";
  }
  const takes = [...picksOf(state, picks), ...drawsOf(state)];
  const isComplete = new Set(picks).size === state.rules.players * state.rules.hand;
  if (!isComplete || !takes.every((take) => takeHolds(take, state, notes))) return "picks";
  const order = tileOrder({ secret, contributions }, state.rules.highest, centreOf(state));
  if (!lotHolds(state, facts, notes) || !tilesHold(state, order, picks, notes)) return "tiles";
  return doubt(contributions, takes, notes);
}

/**
 * The name of the take that a click would now make.
 * @param {Snapshot} state
 */
export function nextTake({ stage, face_down, events }) {
  if (stage === "picking") return `pick ${face_down.size - face_down.free.length}`;
  return `draw ${events.filter((event) => event.kind === "draw").length}`;
}

/**
 * What an honest server can also cause, through a lost connection or a second browser.
 * @param {(string | null)[]} contributions
 * @param {Take[]} takes
 * @param {Notes} notes
 * @returns {Doubt}
 */
function doubt(contributions, takes, notes) {
  if (notes.contribution === null) return "absent";
  if (!notes.seats.every((seat) => contributions[seat] === notes.contribution)) return "late";
  const wasChosenForUs = takes.some(({ name, seat, position, lowest }) => {
    const clicks = notes.clicks[name];
    if (!notes.seats.includes(seat) || clicks?.includes(position)) return false;
    return position !== lowest || (clicks !== undefined && !notes.isHandedOver);
  });
  return wasChosenForUs || notes.followsDropped ? "missed" : "sound";
}

/**
 * A server that could invent a contribution after seeing ours could try many, and keep a deal
 * that it liked.
 * @param {Snapshot} state
 * @param {(string | null)[]} contributions
 * @param {Notes} notes
 */
function contributionsHold(state, contributions, notes) {
  if (contributions.length !== state.seats.length) return false;
  if (notes.contributions && notes.contributions.join() !== contributions.join()) return false;
  return notes.computers.every((seat) => contributions[seat] === null);
}

/**
 * Our click was honoured, and no computer chose among the face-down tiles. A click that never
 * arrived proves nothing: the tile may have been taken in another browser of the same player.
 * @param {Take} take
 * @param {Snapshot} state
 * @param {Notes} notes
 */
function takeHolds({ name, seat, position, lowest }, { rules }, notes) {
  const isDealt = !rules.pick && name.startsWith("pick");
  if (isDealt || notes.computers.includes(seat)) return position === lowest;
  return !notes.obeyed?.includes(name) || notes.clicks[name].includes(position);
}

/**
 * @param {Snapshot} state
 * @param {number[]} picks
 * @returns {Take[]}
 */
function picksOf({ rules }, picks) {
  return picks.map((position, index) => {
    const lowest = lowestFree(picks.slice(0, index));
    return { name: `pick ${index}`, seat: index % rules.players, position, lowest };
  });
}

/**
 * @param {Snapshot} state
 * @returns {Take[]}
 */
function drawsOf({ events, rules }) {
  const turnedUp = rules.opening === "from-pile" ? [0] : [];
  const draws = events.filter((event) => event.kind === "draw");
  const positions = draws.map((event) => Number(event.position));
  return draws.map((event, index) => {
    const lowest = lowestFree([...turnedUp, ...positions.slice(0, index)]);
    return { name: `draw ${index}`, seat: Number(event.seat), position: positions[index], lowest };
  });
}

/**
 * Where a lot decides who leads, that seat moved first.
 * @param {Snapshot} state
 * @param {ShuffleFacts} facts
 * @param {Notes} notes
 */
function lotHolds(state, facts, notes) {
  const first = state.events.find((event) => event.seat !== null);
  return !first || first.seat === (leaderByLot(state, facts, notes) ?? first.seat);
}

/**
 * Every tile that a seat laid or holds is one that the shuffle gave it.
 * @param {Snapshot} state
 * @param {TileName[]} order
 * @param {number[]} picks
 * @param {Notes} notes
 */
function tilesHold(state, order, picks, notes) {
  const { seats, events } = state;
  const pile = order.filter((_, position) => !picks.includes(position));
  const turnedUp = centreOf(state) ?? pile[0];
  if (events.some((event) => event.seat === null && event.tile !== turnedUp)) return false;
  const dealt = seats.map((_, seat) => {
    const picked = picks.filter((_, index) => index % seats.length === seat);
    return picked.map((position) => order[position]);
  });
  if (!redealHolds(state, dealt)) return false;
  return seats.every(({ hand }, seat) => {
    const own = events.filter((event) => event.seat === seat);
    const drawn = own.flatMap((event) => (event.position === null ? [] : [pile[event.position]]));
    const given = [...dealt[seat], ...drawn];
    const shown = [...(hand ?? []), ...own.flatMap((event) => event.tile ?? [])];
    const seen = Object.keys(notes.tiles).filter((tile) => notes.tiles[tile] === seat);
    const same = given.sort().join() === shown.sort().join();
    return same && seen.every((tile) => given.includes(tile));
  });
}

/** @param {number[]} taken */
function lowestFree(taken) {
  let position = 0;
  while (taken.includes(position)) position++;
  return position;
}
