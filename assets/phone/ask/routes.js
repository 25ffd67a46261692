// The way to each offer: the cards, seats and spaces that are tapped, in order, to reach it.

import { cardSpot, seatSpot, spaceSpot } from "../marks.js";

const LAST = Number.MAX_SAFE_INTEGER;

const cardStep = (card) => ({ spot: cardSpot(card), card });
const seatStep = (seat) => ({ spot: seatSpot(seat), seat });

function spaceStep({ seat, ghosts: [ghost] }) {
  return { spot: spaceSpot(`${ghost.x},${ghost.y}`), space: { ...ghost, seat } };
}

/** Each offer with its `steps`. One with a place that is unknown here has none: it is a button. */
export function routesOf(ask) {
  const actors = new Set(ask.offers.map((offer) => offer.card).filter(Boolean));
  return ask.offers.map((offer) => {
    // The card that the question is about needs no picking.
    const isGiven = offer.place === "card" && offer.card === ask.card && actors.size === 1;
    if (isGiven) return { offer, steps: [] };
    // Where one card does all the acting, or a whole move has chosen it, only the aim is left.
    const actor = offer.card && actors.size > 1 && !offer.whole ? [cardStep(offer.card)] : [];
    return { offer, steps: stepsOf(offer, actor) };
  });
}

function stepsOf(offer, actor) {
  switch (offer.place) {
    case "card":
      return [cardStep(offer.card)];
    case "target":
      return [...actor, cardStep(offer.target)];
    case "seat":
      return [...actor, seatStep(offer.seat)];
    case "space":
      return [spaceStep(offer.space)];
    default:
      return [];
  }
}

/**
 * What lies at the end of `path`: the offers that are `here`, and the `forks` that go on.
 * A fork is a step with its own `path` and all the `offers` beyond it. The best come first.
 */
export function junction(routes, path) {
  const reached = routes
    .filter(({ steps }) => path.every((step, depth) => steps[depth]?.spot === step.spot))
    .sort((one, other) => precedence(one.offer) - precedence(other.offer));
  const here = [];
  const forks = new Map();
  for (const { offer, steps } of reached) {
    const step = steps[path.length];
    if (!step) here.push(offer);
    else if (forks.has(step.spot)) forks.get(step.spot).offers.push(offer);
    else forks.set(step.spot, { ...step, path: [...path, step], offers: [offer] });
  }
  return { here, forks: [...forks.values()] };
}

function precedence(offer) {
  if (offer.space) return offer.space.rank;
  if (offer.minor) return LAST;
  return offer.rank ?? (offer.warning ? LAST - 1 : LAST - 2);
}

/** The offer that a fork stands for. A card that can act is first an actor, and then a target. */
export function chiefOf({ card, offers }) {
  return offers.find((offer) => card && offer.card === card && !offer.minor) ?? offers[0];
}
