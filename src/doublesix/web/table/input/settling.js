// A moment after a move in which the hand and its buttons ignore every tap and key.
//
// The table answers faster than a finger lifts. A second tap would land on whatever has come to
// lie there: the next child's tile, their curtain, or "Keep it" where "Draw" was.

import { focusNext, redraw } from "../../core/frame.js";

/** A finger that goes on drumming must rest for this share of the moment. */
const REST = 0.7;

export class Settling {
  isOn = false;
  /** Whether the device has just passed to another player. */
  isHandover = false;
  #timer = 0;
  #until = 0;

  /**
   * @param {Snapshot} before
   * @param {Snapshot} state
   */
  follow(before, state) {
    const isHandover = passesOn(before, state);
    if (!isHandover && !hasJustMoved(before, state)) return;
    this.isHandover ||= isHandover;
    this.#holdFor(momentMs());
  }

  /** Note a tap that was ignored. */
  prolong() {
    if (this.isHandover) this.#holdFor(momentMs() * REST);
  }

  stop() {
    clearTimeout(this.#timer);
    this.isOn = false;
    this.isHandover = false;
  }

  /** @param {number} ms */
  #holdFor(ms) {
    this.#until = Math.max(this.#until, performance.now() + ms);
    clearTimeout(this.#timer);
    if (ms === 0) {
      this.stop();
      return;
    }
    this.isOn = true;
    this.#timer = setTimeout(() => this.#end(), this.#until - performance.now());
  }

  async #end() {
    this.stop();
    await redraw();
    // A tap that was ignored has dropped the focus.
    if (document.activeElement === document.body) focusNext();
  }
}

/** The style sheet says how long a hand takes to arrive. */
function momentMs() {
  const seconds = getComputedStyle(document.documentElement).getPropertyValue("--arrival");
  return Number.parseFloat(seconds) * 1000;
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} state
 */
function passesOn(before, { stage, seats, seat, curtain }) {
  const isShared = seats.filter(({ mine }) => mine).length > 1;
  return isShared && stage === "playing" && (seat !== before.seat || curtain !== before.curtain);
}

/**
 * Whether this device has moved. A draw that only leads to another, or to a lay, does not count.
 * @param {Snapshot} before
 * @param {Snapshot} state
 */
function hasJustMoved(before, { stage, deal, events, seats, can }) {
  if (stage !== "playing" || deal !== before.deal) return false;
  return events.slice(before.events.length).some(({ seat, kind, forced }) => {
    return seat !== null && seats[seat].mine && !forced && (kind !== "draw" || can.pass);
  });
}
