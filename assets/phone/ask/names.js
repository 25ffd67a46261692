// Hundreds of names to pick one from: a row of initials, and the names under one of them.

import { element } from "../dom.js";
import { button, leadsTo, offerButton } from "./controls.js";

export function isNaming({ ask }) {
  return ask.kind === "name_plot";
}

export function namesOf(draft) {
  const offers = [...draft.ask.offers].sort((one, other) =>
    lettersOf(one).localeCompare(lettersOf(other)),
  );
  const under = (initial) => offers.filter((offer) => initialOf(offer) === initial);
  const initials = [...new Set(offers.map(initialOf))];
  const shown = draft.shelf || (initials.find((initial) => initial !== "#") ?? "#");
  const tabs = initials.map((initial) => {
    const attributes = {
      class: "button way",
      "aria-pressed": initial === shown,
      onclick: () => draft.turnTo(initial),
      ...(initial === shown ? {} : leadsTo(under(initial))),
    };
    return button(`initial:${initial}`, attributes, initial);
  });
  const names = under(shown).map((offer) => offerButton(draft, offer));
  return [
    element("div.names", { "data-scroll": `names:${shown}` }, names),
    element("div.ways.initials", { "data-scroll": "initials" }, tabs),
  ];
}

/** A name is filed without its spaces and punctuation. */
function lettersOf({ short }) {
  return short.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

function initialOf(offer) {
  return lettersOf(offer).match(/^\p{L}/u)?.[0] ?? "#";
}
