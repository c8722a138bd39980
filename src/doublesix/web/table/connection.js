// The socket to one table. All reconnecting happens here.

/** With no message for this long, not even a heartbeat, the link is taken for dead. */
const SILENCE_MS = 16_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/**
 * Put back what the server has left out, having sent it before.
 * @param {Snapshot | LeanSnapshot} state
 * @param {Snapshot | null} last
 * @returns {Snapshot}
 */
function filledIn(state, last) {
  const known = last?.sheet.slice(0, "sheet_from" in state ? state.sheet_from : 0) ?? [];
  return { ...state, help: state.help ?? last?.help ?? [], sheet: [...known, ...state.sheet] };
}

export class Connection {
  /** Whether a snapshot has come since the socket last opened. */
  online = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;
  /** @type {Snapshot | null} */
  #last = null;
  #listeners = new AbortController();

  /**
   * @param {string} id
   * @param {(message: Message) => void} onMessage
   * @param {() => void} onLoss
   */
  constructor(id, onMessage, onLoss) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.url = `${scheme}://${location.host}/api/tables/${id}/socket?lean=1`;
    this.onMessage = onMessage;
    this.onLoss = onLoss;
    const { signal } = this.#listeners;
    addEventListener("online", () => this.#open(), { signal });
    addEventListener("offline", () => this.#retry(), { signal });
    // A phone that slept may hold a socket that looks open and is not.
    const wake = () => document.hidden || this.#open();
    document.addEventListener("visibilitychange", wake, { signal });
    this.#open();
  }

  /**
   * Nothing is queued: after a reconnect the player decides again, on the table as it is.
   * @param {Command & {version?: number}} command
   */
  send(command) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(command));
    return true;
  }

  close() {
    this.#listeners.abort();
    this.#drop();
  }

  #open() {
    this.#drop();
    this.#socket = new WebSocket(this.url);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#retry();
    this.#expectNews();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#expectNews();
    if ("state" in message) {
      this.online = true;
      this.#retryMs = FIRST_RETRY_MS;
      this.#last = filledIn(message.state, this.#last);
      message.state = this.#last;
    }
    if (message.type === "closed") this.close();
    if (message.type !== "heartbeat") this.onMessage(message);
    else if (message.version > (this.#last?.version ?? -1)) this.#open();
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  #retry() {
    this.#drop();
    this.online = false;
    this.onLoss();
    // The jitter keeps every browser from knocking at once on a server that has just restarted.
    this.#timer = setTimeout(() => this.#open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
