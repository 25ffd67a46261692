// Keeps a tap from doing what was not meant. `#ask` has `data-ready` while an answer may be sent.

import { byId } from "../dom.js";

// Longer than the gap in a doubled tap, and shorter than it takes to read anything.
const SETTLE_MS = 300;
// An answer that changed nothing in this time was lost, and may be given again.
const PATIENCE_MS = 2000;

let timer = 0;

export function isReady() {
  return byId("ask").hasAttribute("data-ready");
}

/** The controls have just moved under the player's thumb. */
export function settle() {
  closeFor(SETTLE_MS);
}

export function awaitReply() {
  closeFor(PATIENCE_MS);
}

function closeFor(milliseconds) {
  clearTimeout(timer);
  byId("ask").removeAttribute("data-ready");
  timer = setTimeout(() => byId("ask").setAttribute("data-ready", ""), milliseconds);
}
