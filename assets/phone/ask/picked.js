// What has been tapped so far, and what may be done with it.

import { cardOf } from "../cards.js";
import { element, picture } from "../dom.js";
import { say } from "../words.js";
import { button, exhibit, iconButton, leadsTo, offerButton, sends, wordsOf } from "./controls.js";
import { labelAt } from "./dial.js";
import { rackOf, tileOf } from "./tray.js";

export function pickedOf(draft) {
  const { offer } = draft;
  if (!offer) return menuOf(draft);
  if (offer.space) return [spaceOf(draft), waysOf(draft)];
  const warning = offer.warning && element("p.warning", { role: "alert" }, offer.warning);
  const bargains = offer.bid && bargainsOf(draft);
  if (offer.whole) {
    return [wholeMoveOf(draft), warning, waysOf(draft), otherLeadsOf(draft), bargains];
  }
  const cards = [...new Set([offer.card, offer.target])].filter(Boolean);
  const gist = cards.length === 1 && !offer.most && cardOf(cards[0]).text.join(" ");
  const words = element(
    "div.words",
    {},
    summary(labelAt(draft)),
    gist && element("p.note", {}, gist),
  );
  return [element("div.picked", {}, cards.map(exhibit), words), waysOf(draft), warning, bargains];
}

/** Takes the focus after a pick, so that a screen reader says what has been picked. */
function summary(text) {
  return element("p.summary", { tabindex: -1, "data-key": "summary" }, text);
}

/** A card with several uses: a button for each, and the cards that it can be aimed at. */
function menuOf(draft) {
  const { here, forks } = draft.junction;
  const { card } = draft.path.at(-1);
  const uses = [...here]
    .sort((one, other) => one.whole - other.whole)
    .map((offer) => offerButton(draft, offer));
  const aims = [...new Set(forks.flatMap((fork) => fork.offers.map((offer) => offer.short)))];
  const heading = say("ask.aim", { what: aims.length > 2 ? `${aims[0]}…` : aims.join(" / ") });
  const about =
    uses.length > 0 ? element("div.uses", {}, uses) : summary(cardOf(card).text.join(" "));
  return [
    element("div.picked.menu", {}, card && exhibit(card), about),
    forks.length > 0 && element("p.aim", {}, heading),
    forks.length > 0 &&
      rackOf(
        "aims",
        heading,
        forks.map((fork) => tileOf(draft, fork)),
      ),
  ];
}

function wholeMoveOf({ offer }) {
  const middle = element(
    "div.chance",
    { "aria-hidden": true, "data-change": offer.chance.includes(" ") },
    element("strong.gilt-text", {}, offer.chance),
    element("span", {}, offer.tag.replace(offer.chance, "")),
  );
  return element(
    "div.whole",
    {},
    offer.card ? exhibit(offer.card) : element("span"),
    middle,
    exhibit(offer.target),
    summary(offer.label.replace(`: ${offer.tag}`, "")),
  );
}

/** The other offers at the same spot, such as the other kinds of attack. */
function waysOf(draft) {
  const { here } = draft.junction;
  if (here.length < 2 || draft.path.length === 0) return null;
  const ways = here.map((offer) => {
    const chosen = offer.id === draft.offer.id;
    const attributes = {
      class: "button way",
      "aria-pressed": chosen,
      "aria-label": offer.label,
      onclick: () => draft.switchTo(offer),
      ...(chosen ? {} : leadsTo([offer])),
    };
    return button(`way:${offer.id}`, attributes, offer.space ? under(offer) : wordsOf(offer));
  });
  return element("div.ways", { "data-scroll": "ways" }, ways);
}

function otherLeadsOf(draft) {
  const leads = (draft.offer.other_leads ?? []).map((id) => {
    const offer = draft.offerById(id);
    const { name, emblem } = cardOf(offer.card);
    const attributes = {
      ...sends(offer),
      "aria-label": offer.label,
      onclick: () => draft.leadWith(offer),
    };
    return button(`lead:${id}`, attributes, picture(emblem), name);
  });
  const heading = element("h2", {}, say("ask.other_lead"));
  return leads.length > 0 && element("div.leads", { "data-scroll": "leads" }, heading, leads);
}

function bargainsOf(draft) {
  const openings = draft.ask.offers.filter((offer) => offer.verb === "propose");
  const buttons = openings.map((offer) => {
    const attributes = { ...sends(offer), onclick: () => draft.bargainWith(offer) };
    return button(`bargain:${offer.id}`, attributes, offer.short);
  });
  const heading = element("h2", {}, say("ask.with_this_bid"));
  return element("div.leads", { "data-scroll": "bargains" }, heading, buttons);
}

function under(offer) {
  return say("ask.under", { card: cardOf(offer.space.ghosts[0].master).name });
}

/** The ghosts are on the table. The arrows go through them, from the best. */
function spaceOf(draft) {
  const spaces = draft.start.forks.filter((fork) => fork.space);
  const at = spaces.findIndex((fork) => fork.spot === draft.path[0].spot);
  const others = spaces.filter((_, index) => index !== at).flatMap((fork) => fork.offers);
  const step = (by) => () => draft.pick(spaces.at((at + by) % spaces.length));
  const disabled = spaces.length === 1;
  const notes = element("p.note", {}, draft.offer.space.notes.join(" · "));
  return element(
    "div.picked.spaces",
    {},
    iconButton("space:previous", "left", say("ask.previous_space"), {
      disabled,
      onclick: step(-1),
    }),
    element("div.words", {}, summary(under(draft.offer)), notes),
    iconButton("space:next", "right", say("ask.next_space"), {
      disabled,
      onclick: step(1),
      ...leadsTo(others),
    }),
  );
}
