// Picking a hand. Seats pick by turns, so a quick player's taps wait here for theirs.

/** @import {Table} from "../table.js" */

export class Picks {
  /** @type {number[]} */
  #waiting = [];
  /** @type {number | null} */
  #sent = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** How many more face-down tiles this device may tap. */
  get missing() {
    const { stage, seats, rules } = this.table.state;
    if (stage !== "picking") return 0;
    const own = seats.filter((seat) => seat.mine && !seat.stand_in);
    const lacking = own.reduce((sum, seat) => sum + rules.hand - seat.tiles, 0);
    return lacking - this.#waiting.length - (this.#sent === null ? 0 : 1);
  }

  /** @param {number} position */
  has(position) {
    return position === this.#sent || this.#waiting.includes(position);
  }

  /** @param {number} [position] The lowest that is left, if none is given. */
  add(position = this.#firstLeft()) {
    if (this.missing <= 0 || this.has(position)) return;
    this.#waiting.push(position);
    this.#sendNext();
  }

  /** Go on after a new snapshot. */
  resume() {
    this.#sent = null;
    if (this.table.state.stage !== "picking") this.#waiting = [];
    this.#sendNext();
  }

  #sendNext() {
    const { state, dealCheck } = this.table;
    const [wanted] = this.#waiting;
    if (!state.can.pick || wanted === undefined) return;
    // Somebody may have taken it meanwhile, and one face-down tile is as good as another.
    const position = state.face_down.free.includes(wanted) ? wanted : this.#firstLeft();
    if (!this.table.answer({ type: "pick", position })) return;
    this.#waiting.shift();
    this.#sent = position;
    dealCheck.noteClick(state, position);
  }

  #firstLeft() {
    const { free } = this.table.state.face_down;
    return free.find((position) => !this.has(position)) ?? free[0];
  }
}
