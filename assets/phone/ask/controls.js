// The dock's buttons. `data-send` is the offer that a press sends, and `data-offers` lists those
// that a press brings nearer, so that tapping whichever names an offer always ends by sending it.

import { cardButton, enlarge } from "../cards.js";
import { element, picture } from "../dom.js";
import { needsALook } from "./draft.js";

export function button(key, attributes, ...children) {
  return element("button.button", { type: "button", "data-key": key, ...attributes }, ...children);
}

export function iconButton(key, icon, name, attributes) {
  return button(key, { "aria-label": name, title: name, ...attributes }, picture(`icons/${icon}`));
}

export function leadsTo(offers) {
  return { "data-offers": offers.map((offer) => offer.id).join(" ") };
}

export function sends(offer) {
  return { "data-send": offer.id, ...leadsTo([offer]) };
}

/** Sends the offer, or opens it if it has an amount or a whole move to show. */
export function offerButton(draft, offer) {
  const attributes = {
    ...(needsALook(offer) ? leadsTo([offer]) : sends(offer)),
    "aria-label": offer.label,
    onclick: () => draft.take(offer),
  };
  const made = button(`offer:${offer.id}`, attributes, wordsOf(offer));
  made.classList.add("offer");
  return made;
}

/** A card that is only there to be read. */
export function exhibit(card) {
  const shown = cardButton(card, { onTap: () => enlarge(card) });
  shown.dataset.key = `exhibit:${card}`;
  shown.removeAttribute("data-lit");
  return shown;
}

export function wordsOf(offer) {
  // A bid against an attack has its price in its name.
  const tag = offer.whole && offer.verb === "oppose" ? offer.chance : offer.tag;
  return [element("span", {}, offer.short || offer.label), tag && element("small", {}, tag)];
}
