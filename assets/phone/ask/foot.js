// The row under the thumb: the usual answer or the move that is ready, and the ways back.

import { element, picture } from "../dom.js";
import { say } from "../words.js";
import { button, iconButton, leadsTo, offerButton, sends } from "./controls.js";
import { isDealing } from "./deal.js";
import { isNaming } from "./names.js";
import { MORE, shelfOf, wordsAtSeat } from "./tray.js";

// What fits beside the large button at 360 pixels.
const ROOM_IN_LETTERS = 24;
const ROOM_WITHOUT_IT = 40;

/** `send` is for what is no answer: Think, Undo and Break in. */
export function footOf(draft, send) {
  if (draft.isBegun && !draft.offer?.space) {
    const back = button(
      "back",
      { onclick: () => draft.back() },
      picture("icons/left"),
      say("ask.back"),
    );
    return element("div.foot", {}, back, byHandOf(draft), confirmOf(draft));
  }
  const dealing = isDealing(draft);
  const plain = (isNaming(draft) ? [] : draft.start.here).filter(
    (offer) => offer.usual || !(dealing ? offer.side : offer.minor),
  );
  const usual = draft.offer ? null : plain.find((offer) => offer.usual);
  const rest = plain.filter((offer) => offer !== usual);
  const bids = rest.filter((offer) => offer.whole);
  const ladder = bids.length > 1 && ladderOf(draft, bids);
  const others = rest.filter((offer) => !(ladder && offer.whole));
  const buttons = others.map((offer) => offerButton(draft, offer));
  const main = usual ? gilded(offerButton(draft, usual)) : confirmOf(draft);
  const room = main ? ROOM_IN_LETTERS : ROOM_WITHOUT_IT;
  const fit = others.map((offer) => offer.short).join("").length <= room && others.length < 3;
  const tools = [undoOf(draft.sight, send), !dealing && moreOf(draft), thinkOf(draft, send)];
  return [
    ladder,
    !fit && element("div.choices", {}, buttons),
    element("div.foot", {}, tools, fit && buttons, main),
  ];
}

/** For a player who is not being asked. */
export function idleFootOf(sight, send) {
  const breakIn = { "aria-pressed": sight.breaking_in, onclick: () => send({ type: "break_in" }) };
  const note = sight.breaking_in ? "ask.breaking_in_note" : "ask.break_in_note";
  const tools = [
    undoOf(sight, send),
    sight.can_break_in && button("break_in", breakIn, say("ask.break_in")),
    sight.can_break_in && element("p.note", {}, say(note)),
  ];
  return tools.some(Boolean) && element("div.foot", {}, tools);
}

/** The strongest bid comes first, as on the big screen. */
function ladderOf(draft, bids) {
  const rungs = bids.map((offer) => offerButton(draft, offer));
  return element("div.ladder", { "data-scroll": "ladder" }, rungs);
}

function gilded(made) {
  made.classList.add("gilt");
  return made;
}

function byHandOf(draft) {
  const opening = draft.offerById(draft.offer?.by_hand);
  if (!opening) return null;
  const attributes = { class: "button by-hand", onclick: () => draft.spendByHand(opening) };
  return button("by_hand", { ...sends(opening), ...attributes }, say("ask.by_hand"));
}

function confirmOf(draft) {
  const { offer } = draft;
  if (!offer) return null;
  const attributes = { ...sends(offer), onclick: () => draft.confirm() };
  return gilded(button("confirm", attributes, confirmingWords(offer, draft.sight)));
}

function confirmingWords(offer, { seats }) {
  if (offer.sketch) return offer.short;
  if (offer.whole && offer.place !== "bar") {
    return offer.rolls ? [picture("icons/dice"), say("ask.roll")] : say("ask.attack");
  }
  if (offer.space) return say("ask.place");
  if (offer.most || offer.short.length > ROOM_IN_LETTERS) return say("ask.confirm");
  return offer.place === "seat" ? wordsAtSeat(offer, seats[offer.seat]) : offer.short;
}

function undoOf(sight, send) {
  return (
    sight.can_undo &&
    iconButton("undo", "undo", say("ask.undo"), { onclick: () => send({ type: "undo" }) })
  );
}

function thinkOf({ sight, ask }, send) {
  const onclick = () => send({ type: "think", ask: ask.id });
  return sight.clock && button("think", { onclick }, picture("icons/pause"), say("ask.think"));
}

function moreOf(draft) {
  const { offers } = shelfOf(draft, MORE);
  const isOpen = draft.shelf === MORE;
  const isCovering = draft.start.forks
    .flatMap((fork) => fork.offers)
    .filter((offer) => !offers.includes(offer));
  const attributes = {
    "aria-pressed": isOpen,
    onclick: () => draft.turnTo(isOpen ? "" : MORE),
    ...leadsTo(isOpen ? isCovering : offers),
  };
  return offers.length > 0 && button(`shelf:${MORE}`, attributes, say(`ask.shelves.${MORE}`));
}
