// The link to one table in the worker.

import { filledIn } from "../lean.js";

/** @import {Python} from "./python.js" */

/** @implements {TableLink} */
export class Link {
  online = false;
  /** Nothing is ever lost on the way, so there is no answer to wait for in vain. */
  isSlow = false;
  /** @type {Snapshot | null} */
  #last = null;
  #python;
  #page;

  /**
   * @param {Python} python
   * @param {string} table
   * @param {(message: Message) => void} onMessage
   * @param {() => void} onTrouble
   */
  constructor(python, table, onMessage, onTrouble) {
    this.#python = python;
    this.#page = python.enter({
      table,
      receive: (text) => onMessage(this.#read(text)),
      lose: () => {
        this.online = false;
        onTrouble();
      },
    });
  }

  /** @param {Command & {version?: number}} command */
  send(command) {
    if (this.online) this.#python.command(this.#page, JSON.stringify(command));
    return this.online;
  }

  expectAnswer() {}

  close() {
    this.online = false;
    this.#python.leave(this.#page);
  }

  /** @param {string} text */
  #read(text) {
    /** @type {Message} */
    const message = JSON.parse(text);
    if ("state" in message) {
      this.online = true;
      this.#last = filledIn(message.state, this.#last);
      message.state = this.#last;
    }
    if (message.type === "closed") this.close();
    return message;
  }
}
