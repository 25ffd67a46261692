// Goals and counts, as the status bar, the seats and the hand all show them.

import { element, picture } from "./dom.js";

export function meterOf(goal) {
  if (!goal?.need) return null;
  const share = Math.min(Math.max(goal.have / goal.need, 0), 1);
  return element("span.meter", { style: { "--share": `${share * 100}%` } });
}

export function goalOf(goal) {
  const words = element("span", {}, goal.met && picture("icons/check"), goal.text);
  return element("span.goal", { "data-met": goal.met }, words, meterOf(goal));
}

export function countsOf(counts) {
  const items = counts.map((count) => element("li", {}, picture(count.picture), count.text));
  return items.length > 0 && element("ul.counts", {}, items);
}
