// The page's end of the worker. What is asked before Python has started waits for it.

/** @typedef {{table: string, receive: (text: string) => void, lose: () => void}} Guest */
/** @typedef {{message: ToWorker, resolve: (response: Response) => void}} Asked */

export class Python {
  /** @type {Worker | null} */
  #worker = null;
  #isReady = false;
  /** @type {Loading | null} */
  #loading = null;
  #onChange = () => {};
  #count = 0;
  /** @type {Map<number, Asked>} */
  #asked = new Map();
  /** @type {Map<number, Guest>} */
  #guests = new Map();

  constructor() {
    // A tab that was frozen has not heard what the others wrote meanwhile.
    const wake = () => document.hidden || this.#post({ type: "catch-up" });
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", () => this.#loading?.failure === "download" && this.retry());
  }

  get loading() {
    if (this.#isReady || !this.#loading) return this.#loading;
    return { ...this.#loading, isAwaited: this.#asked.size + this.#guests.size > 0 };
  }

  /** @param {() => void} onChange */
  start(onChange) {
    this.#onChange = onChange;
    if (!this.#loading && !this.#worker) this.#launch();
  }

  retry() {
    if (this.#loading?.failure === "gone") location.reload();
    else if (this.#worker) this.#post({ type: "retry" });
    else this.#launch();
  }

  /**
   * @param {string} path
   * @param {RequestInit} init
   * @returns {Promise<Response>}
   */
  request(path, { method = "GET", body }) {
    const id = ++this.#count;
    const blob = new Blob(body ? [/** @type {Blob | string} */ (body)] : []);
    /** @type {ToWorker} */
    const message = { type: "request", id, method, path, body: blob };
    return new Promise((resolve) => {
      this.#asked.set(id, { message, resolve });
      this.#ask(message);
    });
  }

  /**
   * @param {Guest} guest
   * @returns {number} What the worker knows the guest by.
   */
  enter(guest) {
    const page = ++this.#count;
    this.#guests.set(page, guest);
    this.#ask({ type: "enter", page, table: guest.table });
    return page;
  }

  /**
   * @param {number} page
   * @param {string} text
   */
  command(page, text) {
    this.#post({ type: "command", page, text });
  }

  /** @param {number} page */
  leave(page) {
    if (this.#guests.delete(page)) this.#post({ type: "leave", page });
  }

  /** @param {ToWorker} message */
  #ask(message) {
    this.#post(message);
    if (this.#isReady) return;
    if (this.#loading?.failure) this.retry();
    this.#onChange();
  }

  /** @param {ToWorker} message */
  #post(message) {
    if (this.#isReady) this.#worker?.postMessage(message);
  }

  #launch() {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    // A script that could not be fetched gives a bare event, and one that has failed an error.
    this.#worker.onerror = (event) => this.#note(gameLoading(event.message ? "start" : "download"));
    this.#note(gameLoading(null));
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.type === "ready") this.#begin();
    if (message.type === "loading") this.#note(message.loading);
    if (message.type === "message") this.#guests.get(message.page)?.receive(message.text);
    if (message.type === "answer") {
      const { id, status, body, fileName } = message;
      const headers = new Headers();
      if (fileName) headers.set("Content-Disposition", `attachment; filename="${fileName}"`);
      this.#asked.get(id)?.resolve(new Response(body, { status, headers }));
      this.#asked.delete(id);
    }
  }

  #begin() {
    this.#isReady = true;
    for (const { message } of this.#asked.values()) this.#post(message);
    for (const [page, { table }] of this.#guests) this.#post({ type: "enter", page, table });
    this.#note(null);
  }

  /** @param {Loading | null} loading */
  #note(loading) {
    if (loading?.part === "game" && loading.failure) this.#stop();
    this.#loading = loading;
    this.#onChange();
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    if (!this.#isReady) return;
    this.#isReady = false;
    // These may have been carried out, or be the very cause, so they are not asked again.
    for (const { resolve } of this.#asked.values()) resolve(new Response(null, { status: 500 }));
    this.#asked.clear();
    for (const guest of this.#guests.values()) guest.lose();
  }
}

/**
 * @param {Failure | null} failure
 * @returns {Loading}
 */
function gameLoading(failure) {
  return { part: "game", share: 0, isAwaited: false, failure };
}
