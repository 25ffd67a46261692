// The socket to the table. It comes back by itself after a sleep or a lost network.

const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 8000;
// A phone that slept this long may hold a socket that is dead but looks open.
const LONG_SLEEP_MS = 10000;

export class Connection {
  #socket = null;
  #address = "";
  #delay = FIRST_RETRY_MS;
  #timer = 0;
  #hiddenAt = 0;
  #listener;

  /** `listener` has `opened()`, `received(message)` and `lost(closeEvent)`. */
  constructor(listener) {
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.#visibilityChanged());
    addEventListener("online", () => this.#reopen());
  }

  open(key) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.#address = `${scheme}://${location.host}/socket?key=${encodeURIComponent(key)}`;
    this.#reopen();
  }

  close() {
    this.#address = "";
    this.#drop();
  }

  /** Whether it could be sent. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #visibilityChanged() {
    if (document.hidden) {
      this.#hiddenAt = Date.now();
    } else if (!this.#socket || Date.now() - this.#hiddenAt > LONG_SLEEP_MS) {
      this.#reopen();
    }
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #reopen() {
    this.#drop();
    if (!this.#address) return;
    this.#socket = new WebSocket(this.#address);
    this.#socket.onopen = () => this.#listener.opened();
    this.#socket.onclose = (event) => this.#closed(event);
    this.#socket.onmessage = (event) => {
      this.#delay = FIRST_RETRY_MS;
      this.#listener.received(JSON.parse(event.data));
    };
  }

  #closed(event) {
    this.#socket = null;
    this.#timer = setTimeout(() => this.#reopen(), this.#delay);
    this.#delay = Math.min(this.#delay * 2, LAST_RETRY_MS);
    this.#listener.lost(event);
  }
}
