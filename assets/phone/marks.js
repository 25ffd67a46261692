// What a question lights on the table. Cards, seats and spaces are "spots", each with a key.

import { element } from "./dom.js";

let marks = new Map();
const watchers = [];

export const cardSpot = (id) => `card:${id}`;
export const seatSpot = (seat) => `seat:${seat}`;
export const spaceSpot = (name) => `space:${name}`;

/**
 * Replaces every mark. `lit` maps a spot's key to `{ tone, tag, label, onTap, space }`:
 * - tone: "green" (can be played or taken), "red" (harmed), "blue" (can help), "gold" (chosen);
 * - tag: a few words under the spot, such as "92% for 5 MB";
 * - label: what a tap does, for a screen reader;
 * - onTap: what a tap does. A card without it is enlarged;
 * - space: `{ seat, x, y, card }`, for a place in a structure and the ghost of a card in it.
 */
export function setMarks(lit) {
  const moved = lit.size !== marks.size || [...lit.keys()].some((spot) => !marks.has(spot));
  marks = lit;
  for (const watcher of watchers) watcher({ moved });
}

/** A watcher is told whether other spots are marked than before. */
export function watchMarks(watcher) {
  watchers.push(watcher);
}

export function markOf(spot) {
  return marks.get(spot);
}

/** A mark with no tone takes a tap, but does not ask for one. */
export function isLit(spot) {
  return Boolean(markOf(spot)?.onTap && markOf(spot).tone);
}

/** How many of these cards, and of this seat's spaces, wait for a tap. */
export function litAmong(cards, seat = null) {
  const litCards = cards.filter((key) => isLit(cardSpot(key)));
  return litCards.length + markedSpaces(seat).length;
}

export function markedSpaces(seat) {
  return [...marks].filter(([, mark]) => mark.space?.seat === seat);
}

/** A button that shows a spot's mark. Unless the mark says what a tap does, `onTap` does. */
export function spotButton(selector, { spot, name, onTap, mark: ownMark }, ...children) {
  const mark = ownMark ?? markOf(spot);
  const unsaidTag = !mark?.label?.includes(mark.tag) && mark?.tag;
  const attributes = {
    type: "button",
    "data-key": spot,
    "data-tone": mark?.tone,
    "data-lit": Boolean(mark?.onTap && mark.tone),
    "aria-label": [mark?.label, unsaidTag, name].filter(Boolean).join(". "),
    onclick: () => ((ownMark ?? markOf(spot))?.onTap ?? onTap)?.(),
  };
  const tag = mark?.tag && element("span.tag", {}, mark.tag);
  return element(`button.spot${selector}`, attributes, ...children, tag);
}
