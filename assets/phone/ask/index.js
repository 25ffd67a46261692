// Answers the question that a sight asks.

import { byId, element, fill } from "../dom.js";

/** Called with every sight. It fills #ask, and lights the table with `setMarks` of marks.js. */
export function showAsk({ ask }, send) {
  const buttons = (ask?.offers ?? []).map((offer) => {
    const onclick = () =>
      send({ type: "choose", ask: ask.id, offer: offer.id, amount: offer.most });
    return element("button.button", { type: "button", onclick }, offer.label);
  });
  fill(byId("ask"), ask && element("p", {}, ask.text), buttons);
}
