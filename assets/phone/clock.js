// The window's clock. The table keeps the time; this only shows it running down.

import { byId, element, fill } from "./dom.js";
import { say } from "./words.js";

const TICK_MS = 100;

let ticking = 0;

/** `clock` is `{ left, total }` in seconds, or null. It waits for the big screen. */
export function showClock({ clock, playing, paused }) {
  clearInterval(ticking);
  byId("clock").hidden = !clock;
  if (!clock) return;
  const endsAt = performance.now() + clock.left * 1000;
  const bar = element("span.meter");
  const seconds = element("span", { role: "timer" });
  const tick = () => {
    const left = Math.max(endsAt - performance.now(), 0) / 1000;
    bar.style.setProperty("--share", `${(left / clock.total) * 100}%`);
    seconds.textContent = say("page.seconds", { amount: Math.ceil(left) });
  };
  fill(byId("clock"), bar, seconds);
  tick();
  if (!playing && !paused) ticking = setInterval(tick, TICK_MS);
}
