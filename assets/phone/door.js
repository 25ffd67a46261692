// All that comes before the game: the form for joining, the lobby, and a seat that was lost.

import { callFor } from "./attention.js";
import { byId, element, fill, picture, portrait, refresh } from "./dom.js";
import { closeSheet } from "./sheet.js";
import { say } from "./words.js";

const LONGEST_NAME = 24;

/** The key is asked for only if the address had none, or a wrong one. */
export function showJoinForm({ key, name, askForKey, problem }, join) {
  const keyInput = textInput("key", key, { autocapitalize: "characters", autocomplete: "off" });
  const nameInput = textInput("name", name, { maxlength: LONGEST_NAME, autocomplete: "nickname" });
  const onsubmit = (event) => {
    event.preventDefault();
    join(keyInput.value.replace(/\s/g, "").toUpperCase(), nameInput.value.trim());
  };
  const form = element(
    "form.panel",
    { onsubmit },
    askForKey && element("label", {}, say("page.door.key"), keyInput),
    element("label", {}, say("page.door.name"), nameInput),
    problem && element("p.problem", { role: "alert" }, problem),
    element("button.button.gilt", { type: "submit", "data-key": "join" }, say("page.door.join")),
  );
  fill(doorway(), form);
}

export function showLobby(lobby) {
  const seats = lobby.seats.map((seat) => seatOf(seat, lobby.seat));
  const stage = lobby.begun ? "away" : "seated";
  const panel = element(
    "div.panel.lobby",
    { role: "status" },
    element("h2", {}, say(`page.door.${stage}.title`)),
    element("ul", {}, seats),
    element("p.note", {}, say(`page.door.${stage}.note`)),
  );
  refresh(doorway(), panel);
}

export function showSeatTaken(reason, takeBack) {
  const attributes = { type: "button", onclick: takeBack, "data-key": "here" };
  const button = element("button.button.gilt", attributes, say("page.door.here"));
  fill(doorway(), element("div.panel", {}, element("p", { role: "alert" }, reason), button));
}

export function showSaved(joinAnother) {
  const attributes = { type: "button", onclick: joinAnother, "data-key": "another" };
  const panel = element(
    "div.panel.lobby",
    { role: "status" },
    element("h2", {}, say("page.door.saved.title")),
    element("p.note", {}, say("page.door.saved.note")),
    element("button.button", attributes, say("page.door.next_room")),
  );
  fill(doorway(), panel);
}

function seatOf(seat, mine) {
  if (seat.free) {
    return element("li.free", {}, picture("icons/hourglass"), say("page.door.free"));
  }
  const kind = seat.kind === "phone" && !seat.present ? "absent" : seat.kind;
  const note = seat.seat === mine ? say("page.you") : say(`page.door.kinds.${kind}`);
  return element(
    "li",
    { style: { "--tint": seat.colour } },
    seat.portrait ? portrait(seat.portrait, seat.colour) : picture(`emblems/${seat.emblem}`),
    seat.name,
    element("span.note", {}, note),
  );
}

function textInput(name, value, hints) {
  const always = { type: "text", required: true, spellcheck: "false", enterkeyhint: "go" };
  return element("input", { name, value, "data-key": name, ...always, ...hints });
}

function doorway() {
  closeSheet();
  callFor({ asked: false });
  byId("game").hidden = true;
  byId("door").hidden = false;
  return byId("doorway");
}
