// The order in which each player keeps their tiles. It lasts through a reload.

import { halvesOf } from "../../tiles/halves.js";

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
  /** @type {{deal: string, bySeat: Record<number, TileName[]>}} */
  #kept = JSON.parse(sessionStorage.getItem(STORED) ?? "null") ?? { deal: "", bySeat: {} };

  /**
   * The shown hand as it was arranged, with new tiles at its end.
   * @param {Snapshot} state
   */
  of(state) {
    if (state.seat === null) return [];
    const held = state.seats[state.seat].hand ?? [];
    const arranged = this.#ordersAt(state)[state.seat] ?? [];
    const known = arranged.filter((tile) => held.includes(tile));
    return [...known, ...held.filter((tile) => !known.includes(tile))];
  }

  /**
   * @param {Snapshot} state
   * @param {TileName[]} tiles
   */
  keep(state, tiles) {
    if (state.seat === null) return;
    const bySeat = { ...this.#ordersAt(state), [state.seat]: tiles };
    this.#kept = { deal: dealOf(state), bySeat };
    sessionStorage.setItem(STORED, JSON.stringify(this.#kept));
  }

  /** @param {Snapshot} state */
  #ordersAt(state) {
    return this.#kept.deal === dealOf(state) ? this.#kept.bySeat : {};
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
