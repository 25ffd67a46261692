// The end of the game, and the curtain that keeps a result back while the big screen plays it out.

import { byId, element, picture, refresh } from "./dom.js";
import { goalOf } from "./gauges.js";
import { say } from "./words.js";

/** Whether `sight` would give away a roll or an ending that `shown` does not have yet. */
export function spoils(sight, shown) {
  if (!sight.playing || !shown) return false;
  const newRoll = rollOf(sight) !== "" && rollOf(sight) !== rollOf(shown);
  return newRoll || Boolean(sight.end && !shown.end);
}

function rollOf({ attack }) {
  return attack?.dice.length ? `${attack.defender.card} ${attack.dice}` : "";
}

export function showCurtain(reveal) {
  const curtain = element(
    "button.panel.curtain",
    { type: "button", onclick: reveal, "data-key": "reveal" },
    picture("icons/dice"),
    element("strong.gilt-text", {}, say("page.watch")),
    element("span.note", {}, say("page.reveal")),
  );
  refresh(byId("outcome"), curtain);
}

export function showEnd({ end, seats, winners }) {
  const ending =
    end &&
    element(
      "div.panel.end",
      { "data-won": end.won },
      picture(end.won ? "icons/trophy" : "emblems/hidden-hand"),
      element("h2.gilt-text", {}, end.title),
      element("p", {}, end.text),
      element(
        "ul",
        {},
        seats.map((seat) => standingOf(seat, winners.includes(seat.seat))),
      ),
      end.evening?.length > 0 && [
        element("h3.gilt-text", {}, say("page.evening")),
        ...end.evening.map((line) => element("p", {}, line)),
      ],
      end.seed && element("p.note", {}, say("page.seed", { seed: end.seed })),
    );
  refresh(byId("outcome"), ending);
}

function standingOf(seat, won) {
  const name = element("span", {}, picture(won ? "icons/trophy" : seat.emblem), seat.name);
  return element("li", { style: { "--tint": seat.colour } }, name, seat.goal && goalOf(seat.goal));
}
