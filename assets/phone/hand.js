// What only I may see: my cards, my goals, and what I have spied.

import { cardRow } from "./cards.js";
import { byId, element, refresh } from "./dom.js";
import { goalOf } from "./gauges.js";
import { litAmong } from "./marks.js";
import { say } from "./words.js";

export function showHand({ me }) {
  const goals = me.goals.map((goal) => element("li", {}, goalOf(goal)));
  refresh(
    byId("hand"),
    me.hand.length === 0 && element("p.empty", {}, say("page.empty_hand")),
    me.hand.map(cardRow),
    goals.length > 0 &&
      element(
        "div.panel.goals",
        {},
        element("h2", {}, say("page.goals")),
        element("ul", {}, goals),
      ),
    me.spied.map(cardRow),
  );
}

export function litInHand({ me }) {
  return litAmong([...me.hand, ...me.spied].flatMap((row) => row.cards));
}
