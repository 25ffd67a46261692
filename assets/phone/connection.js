// The socket to the table. It comes back by itself after a sleep or a lost network.

const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 8000;
// A phone that slept this long may hold a socket that is dead but looks open.
const LONG_SLEEP_MS = 10000;
// A browser tells a page nothing of the socket's own pings, and is slow to call a link dead.
const BEAT_MS = 2000;
const MOST_SILENT_BEATS = 3;
const GOING_AWAY = 1001;

export class Connection {
  #socket = null;
  #address = "";
  #delay = FIRST_RETRY_MS;
  #timer = 0;
  #hiddenAt = 0;
  #silentBeats = 0;
  #listener;

  /** `listener` has `opened()`, `received(message)` and `lost({ roomClosed })`. */
  constructor(listener) {
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.#visibilityChanged());
    addEventListener("online", () => this.#reopen());
    setInterval(() => this.#beat(), BEAT_MS);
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

  #beat() {
    if (!this.#socket) return;
    this.#silentBeats += 1;
    if (this.#silentBeats < MOST_SILENT_BEATS) this.send({ type: "ping" });
    else this.#lose({ roomClosed: false });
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
    this.#silentBeats = 0;
    this.#socket = new WebSocket(this.#address);
    this.#socket.onopen = () => this.#listener.opened();
    this.#socket.onclose = ({ code }) => this.#lose({ roomClosed: code === GOING_AWAY });
    this.#socket.onmessage = (event) => {
      this.#delay = FIRST_RETRY_MS;
      this.#silentBeats = 0;
      this.#listener.received(JSON.parse(event.data));
    };
  }

  #lose(how) {
    this.#drop();
    this.#timer = setTimeout(() => this.#reopen(), this.#delay);
    this.#delay = Math.min(this.#delay * 2, LAST_RETRY_MS);
    this.#listener.lost(how);
  }
}
