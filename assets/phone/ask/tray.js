// Brings the cards that can be picked to the player's thumb, whichever seat they lie in.

import { cardButton } from "../cards.js";
import { element } from "../dom.js";
import { spotButton } from "../marks.js";
import { faceOf } from "../talk.js";
import { say } from "../words.js";
import { button, exhibit, leadsTo, offerButton } from "./controls.js";
import { isMinor, markFor } from "./lights.js";
import { chiefOf } from "./routes.js";

export const MORE = "more";
const TILES_IN_VIEW = 3;
const SHELVES = ["targets", "hand", "cards", "seats"];

/** The shelf that is turned to, under tabs for the others. */
export function trayOf(draft) {
  const shelves = shelvesOf(draft);
  const shown = draft.shelf ? shelfOf(draft, draft.shelf) : shelves[0];
  const tabs = shelves.map((shelf) => tabOf(draft, shelf, shelf.name === shown.name));
  const tiles = shown && [
    shown.buttons.map((offer) => element("li", {}, offerButton(draft, offer))),
    shown.forks.map((fork) => tileOf(draft, fork)),
  ];
  const lookers = unpickable(draft).map((card) => element("li", {}, exhibit(card)));
  return [
    lookers.length > 0 && rackOf("laid out", say("ask.shelves.cards"), lookers),
    tabs.length > 1 && element("div.shelves", {}, tabs),
    shown && rackOf(shown.name, say(`ask.shelves.${shown.name}`), tiles),
  ];
}

function shelvesOf(draft) {
  const shelves = SHELVES.map((name) => shelfOf(draft, name))
    .filter(({ forks }) => forks.length > 0)
    .sort((one, other) => hasOdds(other) - hasOdds(one));
  const forks = shelves.flatMap((shelf) => shelf.forks);
  const fitOnOne = shelves.length > 1 && forks.length <= TILES_IN_VIEW;
  const offers = forks.flatMap((fork) => fork.offers);
  return fitOnOne ? [{ name: "cards", forks, buttons: [], offers }] : shelves;
}

/** Cards with odds on them bear on what is going on. */
function hasOdds(shelf) {
  return shelf.offers.some((offer) => offer.odds !== null);
}

/** Cards that the question only shows, and that lie nowhere on the table. */
function unpickable({ ask }) {
  const named = ask.offers.flatMap((offer) => [offer.card, offer.target]);
  return ask.laid_out.filter((card) => card !== ask.card && !named.includes(card));
}

export function shelfOf(draft, name) {
  const { here, forks } = draft.start;
  const shelved = forks.filter((fork) => shelfFor(draft.sight, fork) === name);
  const buttons = name === MORE ? here.filter((offer) => offer.minor && !offer.usual) : [];
  shelved.sort((one, other) => Boolean(one.card) - Boolean(other.card));
  return {
    name,
    forks: shelved,
    buttons,
    offers: [...buttons, ...shelved.flatMap((fork) => fork.offers)],
  };
}

function shelfFor(sight, fork) {
  if (isMinor(fork)) return MORE;
  if (!fork.card) return "seats";
  if (chiefOf(fork).card !== fork.card) return "targets";
  return sight.me.hand.some((row) => row.cards.includes(fork.card)) ? "hand" : "cards";
}

function tabOf(draft, shelf, isShown) {
  const attributes = {
    "aria-pressed": isShown,
    onclick: () => draft.turnTo(shelf.name),
    ...(isShown ? {} : leadsTo(shelf.offers)),
  };
  const count = element("small", {}, shelf.forks.length);
  return button(`shelf:${shelf.name}`, attributes, say(`ask.shelves.${shelf.name}`), count);
}

export function rackOf(key, name, tiles) {
  return element("ul.rack", { "data-scroll": key, "aria-label": name }, ...tiles);
}

/** A fork as a card, under the name of the rival who has it; or as a seat. */
export function tileOf(draft, fork, mark = markFor(draft, fork)) {
  const { cards, seats, seat: me } = draft.sight;
  const holder = fork.card ? cards[fork.card].seat : fork.seat;
  const seat = seats.find((each) => each.seat === holder);
  const tile = fork.card ? cardButton(fork.card, mark) : seatTile(fork, seat, mark);
  tile.dataset.offers = leadsTo(fork.offers)["data-offers"];
  const whose = fork.card && seat && holder !== me && element("span.whose", {}, seat.name);
  const style = { "--tint": seat?.colour ?? "", "--tag-lines": mark.tag ? 1 : 0 };
  return element("li", { style }, whose, tile);
}

/** Short words such as "Deal with" lack the name of the seat. */
export function wordsAtSeat({ short, label }, seat) {
  return short === label ? label : `${short} ${seat.name}`;
}

function seatTile(fork, seat, mark) {
  return spotButton(
    ".rival",
    { spot: fork.spot, name: seat.name, mark },
    faceOf(seat),
    element("span", {}, wordsAtSeat(chiefOf(fork), seat)),
  );
}
