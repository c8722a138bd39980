// One browser's time at one table: the latest snapshot, and what the player is in the middle of.

import { Camera } from "../board/camera.js";
import { announce } from "../core/announce.js";
import { redraw } from "../core/frame.js";
import { speak } from "../core/speech.js";
import { t } from "../core/texts.js";
import { toast } from "../core/toast.js";
import { DealCheck } from "../fair/deal-check.js";
import { faceFor } from "../tiles/halves.js";

/** @import {Point} from "../board/camera.js" */
/** @import {Connection} from "./connection.js" */

/**
 * A text that is worded when it is shown, so that it follows a change of language or face.
 * @typedef {() => string} Words
 */

export class Table {
  camera = new Camera();
  /** @type {TileName | null} */
  tile = null;
  /** @type {Spot | null} */
  spot = null;
  /**
   * A lay that waits to be confirmed.
   * @type {Choice | null}
   */
  proposed = null;
  /** @type {Hint | null} */
  hint = null;
  /**
   * An answer to something that the player just did. It stands in for the last move's caption.
   * @type {Words | null}
   */
  notice = null;
  /** @type {{tile: TileName, at: Point, over: Spot | null} | null} */
  drag = null;
  /**
   * Each seat's tiles as its player arranged them.
   * @type {Map<number | null, TileName[]>}
   */
  arrangements = new Map();
  /** @type {Map<number, Reaction>} */
  reactions = new Map();
  /** @type {Point | null} */
  pointer = null;
  wantsRematch = false;
  /** The version that a command has answered, so that a double click sends only one. */
  #answered = -1;

  /**
   * @param {Snapshot} state
   * @param {Connection} connection
   */
  constructor(state, connection) {
    this.state = state;
    this.connection = connection;
    this.dealCheck = new DealCheck((command) => connection.send(command));
  }

  get face() {
    return faceFor(this.state.rules);
  }

  get forChildren() {
    return this.state.rules.faces === "pictures";
  }

  /** Speech is heard by the whole room, so among people it keeps quiet about hidden tiles. */
  get keepsSecrets() {
    const { seats, options } = this.state;
    return !options.open_hands && seats.filter((seat) => seat.kind === "person").length > 1;
  }

  get isPlayer() {
    return this.state.seats.some((seat) => seat.mine);
  }

  /** The shown hand as it was arranged, with new tiles at its end. */
  get hand() {
    const { seat, seats } = this.state;
    const held = seat === null ? [] : (seats[seat].hand ?? []);
    const kept = (this.arrangements.get(seat) ?? []).filter((tile) => held.includes(tile));
    return [...kept, ...held.filter((tile) => !kept.includes(tile))];
  }

  set hand(tiles) {
    this.arrangements.set(this.state.seat, tiles);
  }

  /** @param {Snapshot} state */
  adopt(state) {
    const before = this.state;
    this.state = state;
    this.#answered = -1;
    if (state.deal !== before.deal) {
      this.arrangements.clear();
      this.camera.zoom = 0;
    }
    if (state.seat !== null) this.arrangements.set(state.seat, this.hand);
    if (positionOf(state) !== positionOf(before)) {
      this.clearChoice();
      this.hint = null;
      this.notice = null;
    }
    this.dealCheck.observe(state);
  }

  clearChoice() {
    this.tile = null;
    this.spot = null;
    this.proposed = null;
  }

  /** @param {Command & {version?: number}} command */
  send(command) {
    const isSent = this.connection.send(command);
    if (!isSent) toast(t("table.offline"));
    return isSent;
  }

  /**
   * Send a command that answers the present snapshot.
   * @param {Command} command
   */
  answer(command) {
    const { version } = this.state;
    if (this.#answered === version || !this.send({ ...command, version })) return false;
    this.#answered = version;
    return true;
  }

  /**
   * @param {Words} words
   * @param {string} [aloud] What is spoken in their place.
   */
  tell(words, aloud) {
    this.notice = words;
    this.say(words(), aloud);
    redraw();
  }

  /**
   * @param {string} text
   * @param {string} [aloud]
   */
  say(text, aloud = text) {
    announce(text);
    if (this.forChildren) speak(aloud);
  }
}

/**
 * Changes when the game moves on, but not when somebody merely comes or goes.
 * @param {Snapshot} state
 */
export function positionOf({ stage, deal, events, face_down, seat }) {
  return [stage, deal, events.length, face_down.free.length, seat].join();
}
