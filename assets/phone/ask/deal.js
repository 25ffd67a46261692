// A deal as two trays: what I give and what I get. A tap on a card puts it in, or takes it out.

import { element } from "../dom.js";
import { cardSpot, setMarks } from "../marks.js";
import { say } from "../words.js";
import { exhibit, offerButton } from "./controls.js";
import { rackOf, tileOf } from "./tray.js";

const SIDES = ["give", "get"];
const REVISIONS = ["change", "strike"];

/** Whether the trays can hold every offer that is not a plain button. */
export function isDealing({ sight, start }) {
  return (
    Boolean(sight.deal) &&
    start.forks.every((fork) => fork.offers.length === 1 && fork.offers[0].side)
  );
}

export function dealOf(draft) {
  return SIDES.map((side) => sideOf(draft, side));
}

export function cardsIn(deal) {
  return deal ? SIDES.flatMap((side) => deal[side].cards) : [];
}

export function lightDeal(draft) {
  setMarks(new Map(draft.start.forks.map((fork) => [fork.spot, markFor(draft, fork)])));
}

function sideOf(draft, side) {
  const { title, text, cards } = draft.sight.deal[side];
  const forks = draft.start.forks.filter((fork) => fork.offers[0].side === side);
  const here = draft.start.here.filter((offer) => offer.side === side);
  const terms = here.filter((offer) => !isRevision(offer));
  const fixed = cards.filter((card) => !forks.some((fork) => fork.spot === cardSpot(card)));
  const buttonsFor = (offers) =>
    offers.map((offer) => element("li", {}, offerButton(draft, offer)));
  const tilesFor = (some) => some.map((fork) => cardTile(draft, fork));
  // The terms to amend come first. A card that is tapped is not to move from under the thumb.
  const leads = (fork) => draft.firstCards.includes(fork.card) || isRevision(fork.offers[0]);
  const tiles = [
    fixed.map((card) => element("li.agreed", {}, exhibit(card))),
    buttonsFor(here.filter(isRevision)),
    tilesFor(forks.filter(leads)),
    buttonsFor(terms.filter((offer) => offer.most)),
    tilesFor(forks.filter((fork) => !leads(fork))),
    buttonsFor(terms.filter((offer) => !offer.most)),
  ].flat();
  return element(
    "div.side",
    { "data-side": side },
    element("p", {}, element("b", {}, title), " ", text),
    tiles.length > 0 && rackOf(side, title, tiles),
  );
}

/** An offer with an `amount` has the one that the deal has now. */
function isRevision(offer) {
  return REVISIONS.includes(offer.verb) || "amount" in offer;
}

function cardTile(draft, fork) {
  const tile = tileOf(draft, fork, markFor(draft, fork));
  tile.querySelector("button").dataset.send = fork.offers[0].id;
  return tile;
}

function markFor(draft, { card, offers: [offer] }) {
  const isIn = draft.sight.deal[offer.side].cards.includes(card);
  const onTap = () => draft.take(offer);
  return {
    tone: isIn ? "gold" : undefined,
    tag: isIn && say("ask.in_deal"),
    label: offer.label,
    onTap,
  };
}
