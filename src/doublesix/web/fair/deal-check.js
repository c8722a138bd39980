// Takes part in each shuffle, and notes what the audit will need once the secret is shown.

import { audit, nextTake } from "./audit.js";
import { leaderByLot } from "./opening.js";
import { sha256 } from "./sha256.js";

/** @import {Notes, Verdict} from "./audit.js" */

const NOTEBOOK = "doublesix-witness";
const SEED = "doublesix-seed";
/** Notes outlive a reload in the browser's storage, for this many of the latest deals. */
const KEPT = 20;

export class DealCheck {
  /** @type {Verdict | null} */
  verdict = null;
  /** @type {Record<string, Notes>} */
  #notebook = {};
  /** Never sent. Contributions follow from it, so that two tabs give one seat the same. */
  #seed = read(SEED) ?? randomHex(32);

  /** @param {(command: Command) => unknown} send */
  constructor(send) {
    this.send = send;
    write(SEED, this.#seed);
  }

  /** @param {Snapshot} state */
  observe(state) {
    this.verdict = null;
    this.#note(state, (notes, facts) => {
      if (state.stage === "mixing") this.#contribute(state, facts, notes);
      notes.contributions ??= facts.contributions;
      notes.isHandedOver ||= state.seats.some((seat) => seat.mine && seat.stand_in);
      for (const [seat, { hand }] of state.seats.entries()) {
        for (const tile of hand ?? []) notes.tiles[tile] ??= seat;
      }
      if (!state.result && state.stage !== "redeal") return;
      notes.isFinished = true;
      notes.lotToKeep = state.stage === "redeal" ? leaderByLot(state, facts, notes) : null;
      this.verdict = audit(state, facts, notes);
    });
  }

  /**
   * Note that the player chose the face-down tile at `position`.
   * @param {Snapshot} state
   * @param {number} position
   */
  noteClick(state, position) {
    this.#note(state, ({ clicks }) => {
      const take = nextTake(state);
      clicks[take] = [...(clicks[take] ?? []), position];
    });
  }

  /**
   * Note that the step between two snapshots was made at this tab's command.
   * @param {Snapshot} before
   * @param {Snapshot} state
   */
  noteObeyed(before, state) {
    const take = nextTake(before);
    if (state.deal !== before.deal || nextTake(state) === take) return;
    this.#note(before, (notes) => {
      if (take in notes.clicks) notes.obeyed = [...(notes.obeyed ?? []), take];
    });
  }

  /**
   * Note that the player left the picking to the server.
   * @param {Snapshot} state
   */
  noteHandOver(state) {
    this.#note(state, (notes) => {
      notes.isHandedOver = true;
    });
  }

  /**
   * @param {Snapshot} state
   * @param {(notes: Notes, facts: ShuffleFacts) => void} change
   */
  #note(state, change) {
    const facts = state.shuffles.find(({ deal }) => deal === state.deal);
    if (!facts) return;
    // Another tab may have noted more.
    this.#notebook = { ...this.#notebook, ...read(NOTEBOOK) };
    const key = `${state.id}:${state.deal}`;
    this.#notebook[key] ??= this.#blankNotes(state, facts);
    change(this.#notebook[key], facts);
    write(NOTEBOOK, Object.fromEntries(Object.entries(this.#notebook).slice(-KEPT)));
  }

  /**
   * @param {Snapshot} state
   * @param {ShuffleFacts} facts
   * @param {Notes} notes
   */
  #contribute(state, { commitment }, notes) {
    const seats = seatsWhere(state, (seat) => seat.mine);
    // A server that has heard our contribution may not answer with a new commitment.
    if (seats.length === 0 || commitment !== notes.commitment) return;
    notes.contribution ??= sha256([this.#seed, state.id, state.deal, commitment].join()).slice(32);
    notes.seats = seats;
    this.send({ type: "contribute", commitment, contribution: notes.contribution });
  }

  /**
   * @param {Snapshot} state
   * @param {ShuffleFacts} facts
   * @returns {Notes}
   */
  #blankNotes(state, { commitment }) {
    const earlier = Object.entries(this.#notebook).findLast(([key]) => {
      return key.startsWith(`${state.id}:`);
    })?.[1];
    return {
      commitment,
      contribution: null,
      seats: [],
      computers: seatsWhere(state, (seat) => seat.kind === "computer"),
      contributions: null,
      clicks: {},
      tiles: {},
      isHandedOver: false,
      isFinished: false,
      followsDropped: Boolean(earlier?.contribution && !earlier.isFinished),
      keptLot: state.deal === 0 ? null : this.#notebook[`${state.id}:${state.deal - 1}`]?.lotToKeep,
    };
  }
}

/**
 * @param {string} name
 * @returns {any}
 */
function read(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function write(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // Storage is off or full: the notes last as long as this tab.
  }
}

/**
 * @param {Snapshot} state
 * @param {(seat: Seat) => boolean} test
 */
function seatsWhere({ seats }, test) {
  return [...seats.keys()].filter((seat) => test(seats[seat]));
}

/** @param {number} length In bytes. */
function randomHex(length) {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
