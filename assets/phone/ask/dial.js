// Chooses an amount. It is changed in place, as a slider that is drawn anew would drop the thumb.

import { element } from "../dom.js";
import { say } from "../words.js";
import { iconButton } from "./controls.js";

/** The offer's words, with the amount that has been chosen. */
export function labelAt({ offer, amount }) {
  return offer.pattern?.replace("{amount}", amount) ?? offer.label;
}

/** The dial's element, and a function that brings it up to date with the draft. */
export function dialFor(draft) {
  const step = (by) => ({ onclick: () => draft.setAmount(draft.amount + by) });
  const slider = element("input", {
    type: "range",
    min: 1,
    "data-key": "amount",
    "aria-label": say("ask.amount"),
    oninput: () => draft.setAmount(slider.valueAsNumber),
  });
  const figure = element("strong.gilt-text");
  const odds = element("span");
  const dial = element(
    "div.dial",
    {},
    element("output", {}, figure, odds),
    iconButton("less", "minus", say("ask.less"), step(-1)),
    slider,
    iconButton("more", "plus", say("ask.more"), step(1)),
  );

  function update() {
    const { offer, amount } = draft;
    dial.hidden = !offer?.most;
    if (dial.hidden) return;
    // The list ends where more would buy nothing.
    const percent = offer.percents?.[amount - 1] ?? offer.percents?.at(-1);
    figure.textContent = amount;
    odds.textContent = percent ?? say("ask.of", { most: offer.most });
    odds.classList.toggle("percent", Boolean(percent));
    slider.max = offer.most;
    slider.value = amount;
    slider.setAttribute("aria-valuetext", `${amount}, ${odds.textContent}`);
    slider.style.setProperty("--share", `${((amount - 1) / (offer.most - 1 || 1)) * 100}%`);
  }

  return { dial, update };
}
