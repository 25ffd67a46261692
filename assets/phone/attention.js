// Calls the player when it is their go. In a window it makes no noise, not even a buzz, as that
// would tell the room who can answer.

import { byId } from "./dom.js";
import { isOn } from "./settings.js";
import { say } from "./words.js";

const TITLE = document.title;
const BUZZ_MS = [70, 60, 70];
const CHIME_HERTZ = [659, 988];
const NOTE_GAP_SECONDS = 0.11;
const NOTE_SECONDS = 0.5;
// Somebody who has just touched the page is looking at it.
const ATTENTIVE_MS = 6000;

let audio = null;
let touchedAt = -Infinity;
let wasAsked = false;

// A browser allows sound and vibration only once the page has been touched.
addEventListener(
  "click",
  () => {
    touchedAt = performance.now();
    audio ??= new AudioContext();
    audio.resume();
  },
  { capture: true },
);

export function callFor({ asked, silently }) {
  byId("game").toggleAttribute("data-asked", asked);
  document.title = asked ? say("page.your_go", { title: TITLE }) : TITLE;
  const attentive = performance.now() - touchedAt < ATTENTIVE_MS;
  if (asked && !silently && !wasAsked && !attentive && audio) {
    if (isOn("vibration")) navigator.vibrate?.(BUZZ_MS);
    if (isOn("sound")) CHIME_HERTZ.forEach(ring);
  }
  wasAsked = asked && !silently;
}

function ring(frequency, index) {
  const start = audio.currentTime + index * NOTE_GAP_SECONDS;
  const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.2, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + NOTE_SECONDS);
}
