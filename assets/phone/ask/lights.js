// Lights what can be tapped, wherever on the table it lies.

import { cardSpot, setMarks, spaceSpot } from "../marks.js";
import { say } from "../words.js";
import { chiefOf } from "./routes.js";

// What fits on one line under a card.
const LETTERS_IN_A_TAG = 16;
const TONES = {
  red: ["destroy", "neutralize", "discard", "give_up", "victim", "oppose", "withdraw"],
  blue: ["aid", "pay", "transfer", "link"],
};

export function isMinor(fork) {
  return fork.offers.every((offer) => offer.minor);
}

export function markFor(draft, fork) {
  const chief = chiefOf(fork);
  const chosen = draft.path.some((step) => step.spot === fork.spot);
  return {
    tone: chosen ? "gold" : toneOf(fork, chief),
    tag: tagOf(draft, fork, chief),
    label: fork.offers.length > 1 && !chief.whole ? choicesOf(fork) : chief.label,
    onTap: () => draft.pick(fork),
    space: fork.space,
  };
}

function toneOf(fork, chief) {
  if (isMinor(fork)) return undefined;
  return Object.keys(TONES).find((tone) => TONES[tone].includes(chief.verb)) ?? "green";
}

function tagOf(draft, fork, chief) {
  if (fork.space) return chief.tag || (isBest(draft, chief.space) ? say("ask.best") : "");
  const isTooLong = chief.whole && chief.tag.length > LETTERS_IN_A_TAG;
  return isTooLong ? say("ask.at_a_cost", { odds: chief.chance }) : chief.tag;
}

/** Among equals none is the best. */
function isBest({ ask }, space) {
  return space.rank === 0 && ask.offers.some((offer) => offer.space?.rank > 0);
}

function choicesOf(fork) {
  return [...new Set(fork.offers.map((offer) => offer.short))].join(", ");
}

/** A seat's chip stays the way to look at that seat, so seats are picked in the tray alone. */
export function lightUp(draft) {
  const marks = new Map();
  for (const fork of draft.openForks) {
    if (fork.card || fork.space) marks.set(fork.spot, markFor(draft, fork));
  }
  const { offer, path } = draft;
  for (const card of offer?.whole ? [offer.card, ...offer.using] : []) {
    marks.set(cardSpot(card), { ...marks.get(cardSpot(card)), tone: "blue" });
  }
  for (const step of path) {
    if (step.card && !marks.has(step.spot)) marks.set(step.spot, { tone: "gold" });
  }
  for (const ghost of offer?.space?.ghosts.slice(1) ?? []) {
    const spot = spaceSpot(`${ghost.x},${ghost.y}`);
    const space = { ...ghost, seat: offer.space.seat };
    const label = draft.sight.cards[ghost.card].name;
    marks.set(spot, { label, ...marks.get(spot), tone: "blue", space });
  }
  setMarks(marks);
}
