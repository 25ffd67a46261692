// The player's switches, which this browser remembers.

import { element } from "./dom.js";
import { recall, remember } from "./memory.js";
import { openSheet } from "./sheet.js";
import { say } from "./words.js";

const SWITCHES = ["pass_unless_i_can_answer", "talk", "sound", "vibration"];

const watchers = [];

export function isOn(name) {
  return recall(name, true);
}

export function watchSettings(watcher) {
  watchers.push(watcher);
}

export function openSettings() {
  const title = say("page.settings");
  openSheet(title, element("h2", {}, title), SWITCHES.map(switchOf));
}

function switchOf(name) {
  const onchange = (event) => {
    remember(name, event.target.checked);
    for (const watcher of watchers) watcher(name);
  };
  const box = element("input", {
    type: "checkbox",
    role: "switch",
    name,
    checked: isOn(name),
    onchange,
  });
  return element(
    "div",
    {},
    element("label.switch", {}, box, say(`page.switches.${name}.name`)),
    element("p.note", {}, say(`page.switches.${name}.note`)),
  );
}
