// The engine behind `hard` and `expert`: fetched last, and started when it is first wanted.

import { download } from "./download.js";
import { failureOf, startEngine } from "./runtime.js";

/** @import {Files} from "./download.js" */
/** @import {Pyodide} from "./runtime.js" */

export class Engine {
  /** @type {Files | null} */
  #files = null;
  #isFetching = false;
  #isReady = false;
  /** @type {Loading} */
  #loading = { part: "engine", share: 0, isAwaited: false, failure: null };
  #announceReady = () => {};
  /** @type {Promise<void>} */
  ready = new Promise((resolve) => {
    this.#announceReady = resolve;
  });

  /**
   * @param {Pyodide} pyodide
   * @param {(loading: Loading | null) => void} report
   */
  constructor(pyodide, report) {
    this.pyodide = pyodide;
    this.report = report;
  }

  async fetch() {
    if (this.#isFetching || this.#files || this.#isReady) return;
    this.#isFetching = true;
    this.#note({ share: 0, failure: null });
    try {
      this.#files = await download("engine", (share) => this.#note({ share }));
      this.#note({ share: 1 });
      if (this.#loading.isAwaited) this.#start();
    } catch (error) {
      this.#note({ failure: failureOf(error) });
    }
    this.#isFetching = false;
  }

  /** @param {boolean} isAwaited */
  setAwaited(isAwaited) {
    this.#note({ isAwaited });
    if (isAwaited && this.#files) this.startSoon();
    else if (isAwaited) this.fetch();
  }

  /** Python calls this, and has returned by the time that the start calls Python. */
  async startSoon() {
    await new Promise((resolve) => setTimeout(resolve));
    this.#start();
  }

  #start() {
    const files = this.#files;
    if (!files) return;
    this.#files = null;
    try {
      startEngine(this.pyodide, files);
      this.#isReady = true;
      this.#note({});
      this.#announceReady();
    } catch (error) {
      this.#note({ failure: failureOf(error) });
    }
  }

  /** @param {Partial<Loading>} changes */
  #note(changes) {
    Object.assign(this.#loading, changes);
    this.report(this.#isReady ? null : this.#loading);
  }
}
