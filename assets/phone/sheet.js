// The one dialog that lies over the table: an enlarged card, the goals, the settings.

import { byId, element } from "./dom.js";
import { say } from "./words.js";

const dialog = byId("sheet");

dialog.addEventListener("click", (event) => {
  if (event.target === dialog) closeSheet();
});

export function openSheet(name, ...children) {
  const close = element(
    "button.button",
    { type: "button", onclick: closeSheet },
    say("page.close"),
  );
  dialog.setAttribute("aria-label", name);
  dialog.replaceChildren(element("div.sheet", {}, ...children, close));
  if (!dialog.open) dialog.showModal();
}

export function closeSheet() {
  dialog.close();
}
