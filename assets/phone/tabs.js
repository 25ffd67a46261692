// On a narrow screen one pane shows at a time. A wide one shows them all, and has no tabs.

import { byId, element, picture, refresh } from "./dom.js";
import { say } from "./words.js";

const ICONS = { table: "icons/globe", hand: "icons/deck", news: "icons/log" };

let current = "table";
let lit = {};

/** `litCounts` has, for each pane, how many things in it wait for a tap. */
export function showTabs(litCounts = lit) {
  lit = litCounts;
  byId("game").dataset.pane = current;
  refresh(byId("tabs"), Object.keys(ICONS).map(tabOf));
}

export function goTo(pane) {
  if (pane !== current) byId("panes").scrollTop = 0;
  current = pane;
  showTabs();
}

function tabOf(pane) {
  const name = say(`page.panes.${pane}`);
  const amount = lit[pane] ?? 0;
  const attributes = {
    type: "button",
    "data-key": `tab:${pane}`,
    "aria-current": pane === current,
    "aria-label": amount > 0 ? `${name}. ${say("page.lit", { amount })}` : name,
    onclick: () => goTo(pane),
  };
  const count = amount > 0 && element("span.lit", {}, amount);
  return element("button", attributes, picture(ICONS[pane]), name, count);
}
