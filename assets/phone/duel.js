// The attack, as a small duel: the two cards, the odds, the terms, the dice and the verdict.

import { cardButton } from "./cards.js";
import { byId, element, portrait, refresh } from "./dom.js";
import { say } from "./words.js";

// The cells of a three by three grid that hold the pips of each face.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function showDuel({ attack, end, seats }) {
  if (!attack || end) refresh(byId("duel"));
  else refresh(byId("duel"), attack.over ? resultOf(attack) : duelOf(attack, seats));
}

function duelOf(attack, seats) {
  const sides = [false, true].map((defends) =>
    element("ul", {}, attack.terms.filter((term) => term.defends === defends).map(termOf)),
  );
  return element(
    "div.panel.duel",
    { "data-success": String(attack.success) },
    element("h2.gilt-text", {}, attack.title),
    attack.stakes && element("p.stakes", {}, attack.stakes),
    partyOf(attack.attacker, seats),
    element(
      "div.odds",
      {},
      attack.dice.length > 0 ? diceOf(attack) : element("strong.gilt-text", {}, attack.percent),
      element("span", {}, say("page.needs", { amount: attack.needed })),
    ),
    partyOf(attack.defender, seats),
    attack.verdict && element("p.verdict", {}, attack.verdict),
    element("div.terms", {}, sides),
  );
}

function termOf({ amount, signed, text }) {
  return element("li", { "data-against": amount < 0 }, element("b", {}, signed), text);
}

/** Once it is over, it makes room for the next move. */
function resultOf(attack) {
  return element(
    "div.panel.result",
    { "data-success": String(attack.success) },
    attack.dice.length > 0 && diceOf(attack),
    element("p.verdict", {}, attack.verdict),
  );
}

function partyOf(party, seats) {
  const face = seats[party.seat]?.portrait;
  const name = element(
    "span",
    { style: { color: party.colour } },
    face && portrait(face, party.colour),
    party.name,
  );
  return element("div.party", {}, name, party.card && cardButton(party.card));
}

function diceOf({ dice }) {
  const total = dice.reduce((sum, die) => sum + die, 0);
  const named = { role: "img", "aria-label": say("page.rolled", { amount: total }) };
  return element("span.dice", named, dice.map(dieOf));
}

function dieOf(face) {
  const pips = PIPS[face].map((cell) =>
    element("span", { style: { "grid-area": `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` } }),
  );
  return element("span.die", {}, pips);
}
