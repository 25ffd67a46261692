// Table talk, in a band of its own that covers nothing: open promises, and the latest remark.

import { byId, element, picture, portrait, refresh } from "./dom.js";
import { isOn } from "./settings.js";

const BUBBLE_MS = 6000;
const URGENT = ["broken", "alarm"];

let sight = null;
let bubble = null;
let lastHeard = null;
let timer = null;

export function showTalk(latest) {
  sight = latest;
  const fresh = sight.news.filter((line) => lastHeard !== null && line.id > lastHeard);
  lastHeard = sight.news.at(-1)?.id ?? -1;
  const asides = fresh.filter((line) => line.aside && isWanted(line));
  const chosen = asides.findLast((line) => URGENT.includes(line.aside.kind)) ?? asides.at(-1);
  if (chosen) {
    bubble = chosen;
    clearTimeout(timer);
    timer = setTimeout(fallSilent, BUBBLE_MS);
  }
  draw();
}

export function isWanted(line) {
  return line.aside?.kind !== "remark" || isOn("talk");
}

/** A bot's portrait, or else the emblem of the seat's Illuminati. */
export function faceOf(seat) {
  if (seat.portrait) return portrait(seat.portrait, seat.colour);
  return picture(seat.emblem || "icons/personality", seat.colour);
}

function fallSilent() {
  bubble = null;
  draw();
}

function draw() {
  const promises = sight.promises.map(promiseOf);
  refresh(
    byId("talk"),
    promises.length > 0 && element("ul.promises", { "data-scroll": "promises" }, promises),
    bubble && bubbleOf(bubble),
  );
}

function promiseOf({ maker, to, brief, text }) {
  const [from, beneficiary] = [sight.seats[maker], sight.seats[to]];
  const parts = [faceOf(from), picture("icons/right"), faceOf(beneficiary), brief];
  return element(
    "li",
    { style: { "--tint": from.colour }, title: text },
    element("span", { "aria-hidden": true }, parts),
    element("span.unseen", {}, text),
  );
}

/** A screen reader has it from the news. */
function bubbleOf({ text, colour, aside }) {
  const attributes = { "data-kind": aside.kind, style: { "--tint": colour }, "aria-hidden": true };
  return element("p.bubble", attributes, faceOf(sight.seats[aside.seat]), text);
}
