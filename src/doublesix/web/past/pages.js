// This device's games, fetched a page at a time.

import { request } from "../core/api.js";

/** @import {Total} from "./totals.js" */

const PAGE_LENGTH = 20;

export class Pages {
  /** @type {Summary[]} */
  games = [];
  /** @type {Total[]} */
  totals = [];
  /** @type {string[]} The cursors that led from the first page to this one. */
  #trail = [];
  /** @type {string | null} */
  #next = null;
  #requests = 0;

  get hasNewer() {
    return this.#trail.length > 0;
  }

  get hasOlder() {
    return this.#next !== null;
  }

  /** The browser's history keeps the page, for a reload or the way back from a replay. */
  async open() {
    await Promise.all([this.#turnTo(history.state?.trail ?? []), this.#count()]);
  }

  async newer() {
    await this.#turnTo(this.#trail.slice(0, -1));
  }

  async older() {
    if (this.#next !== null) await this.#turnTo([...this.#trail, this.#next]);
  }

  rememberPage() {
    history.replaceState({ trail: this.#trail }, "");
  }

  /** @param {string} id */
  async remove(id) {
    await request("DELETE", `/api/tables/${id}`);
    await Promise.all([this.#turnTo(this.#trail), this.#count()]);
  }

  /**
   * @param {string[]} trail
   * @returns {Promise<void>}
   */
  async #turnTo(trail) {
    const asked = ++this.#requests;
    const after = trail.length > 0 ? `&after=${encodeURIComponent(trail[trail.length - 1])}` : "";
    const { games, next } = await request("GET", `/api/games?limit=${PAGE_LENGTH}${after}`);
    if (asked !== this.#requests) return;
    // The last game of the last page has been deleted.
    if (games.length === 0 && trail.length > 0) return this.#turnTo(trail.slice(0, -1));
    this.games = games;
    this.#trail = trail;
    this.#next = next;
  }

  async #count() {
    this.totals = (await request("GET", "/api/totals")).totals;
  }
}
