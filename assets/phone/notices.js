// Passing words: toasts for the eye, and a polite live region for a screen reader.

import { byId, element } from "./dom.js";

const TOAST_MS = 4500;
const MOST_ANNOUNCED = 12;

export function toast(text) {
  const shown = element("p.toast", {}, text);
  byId("toasts").replaceChildren(shown);
  setTimeout(() => shown.remove(), TOAST_MS);
}

export function announce(text) {
  const region = byId("announcer");
  region.append(element("p", {}, text));
  while (region.childElementCount > MOST_ANNOUNCED) region.firstElementChild.remove();
}
