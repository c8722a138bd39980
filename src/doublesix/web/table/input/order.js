// The order in which each player keeps their tiles. It lasts through a reload.

import { halvesOf } from "../../tiles/halves.js";

/**
 * @typedef {object} Kept
 * @property {string} deal
 * @property {Record<number, TileName[]>} bySeat
 * @property {Record<number, Coupled[]>} [plans] The trains built in the rack.
 */

const STORED = "doublesix-hand-order";

/**
 * What a hand is sorted by, highest first.
 * @type {((halves: number[]) => number)[]}
 */
const RANKS = [
  ([high, low]) => high * 100 + low,
  ([high, low]) => low * 100 + high,
  ([high, low]) => (high + low) * 100 + high,
];

export class HandOrders {
  /** @type {Kept} */
  #kept = JSON.parse(sessionStorage.getItem(STORED) ?? "null") ?? { deal: "", bySeat: {} };

  /**
   * The shown hand as it was arranged, with new tiles at its end.
   * @param {Snapshot} state
   */
  of(state) {
    if (state.seat === null) return [];
    const held = state.seats[state.seat].hand ?? [];
    const arranged = this.#keptAt(state).bySeat[state.seat] ?? [];
    const known = arranged.filter((tile) => held.includes(tile));
    return [...known, ...held.filter((tile) => !known.includes(tile))];
  }

  /**
   * @param {Snapshot} state
   * @param {TileName[]} tiles
   */
  keep(state, tiles) {
    if (state.seat === null) return;
    const kept = this.#keptAt(state);
    this.#store({ ...kept, bySeat: { ...kept.bySeat, [state.seat]: tiles } });
  }

  /**
   * The train built from the shown hand. A tile that is laid and taken back finds its place again.
   * @param {Snapshot} state
   */
  planOf(state) {
    if (state.seat === null) return [];
    const held = state.seats[state.seat].hand ?? [];
    const planned = this.#keptAt(state).plans?.[state.seat] ?? [];
    return planned.filter(({ tile }) => held.includes(tile));
  }

  /**
   * @param {Snapshot} state
   * @param {Coupled[]} plan
   */
  keepPlan(state, plan) {
    if (state.seat === null) return;
    const kept = this.#keptAt(state);
    this.#store({ ...kept, plans: { ...kept.plans, [state.seat]: plan } });
  }

  /**
   * @param {Snapshot} state
   * @returns {Kept}
   */
  #keptAt(state) {
    return this.#kept.deal === dealOf(state) ? this.#kept : { deal: dealOf(state), bySeat: {} };
  }

  /** @param {Kept} kept */
  #store(kept) {
    this.#kept = kept;
    sessionStorage.setItem(STORED, JSON.stringify(kept));
  }
}

/**
 * The hand sorted. Sorting a sorted hand goes on to the next way.
 * @param {TileName[]} hand
 */
export function nextSorting(hand) {
  const sorted = RANKS.map((rank) => {
    return hand.toSorted((a, b) => rank(halvesOf(b)) - rank(halvesOf(a)));
  });
  const present = sorted.findLastIndex((order) => order.join() === hand.join());
  return sorted[(present + 1) % sorted.length];
}

/** @param {Snapshot} state */
function dealOf({ id, deal }) {
  return `${id} ${deal}`;
}
