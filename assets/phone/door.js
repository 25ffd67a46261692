// All that comes before the game: the form for joining, the lobby, and a seat that was lost.

import { byId, element, fill, picture, refresh } from "./dom.js";
import { say } from "./words.js";

const LONGEST_NAME = 16;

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

export function showLobby(lobby, mySeat) {
  const seats = lobby.seats.map((seat) =>
    element(
      "li",
      { style: { "--tint": seat.colour }, "data-free": !seat.name },
      picture(seat.name ? "icons/personality" : "icons/hourglass"),
      seat.name || say("page.door.free"),
      seat.seat === mySeat && element("span.note", {}, say("page.you")),
    ),
  );
  const heading = element("h2", {}, say("page.door.seated"));
  const waiting = element("p.note", {}, say("page.door.waiting"));
  refresh(doorway(), element("div.panel.lobby", {}, heading, element("ul", {}, seats), waiting));
}

export function showSeatTaken(takeBack) {
  const button = element("button.button.gilt", { type: "button", onclick: takeBack }, say("page.door.here"));
  fill(doorway(), element("div.panel", {}, element("p", { role: "alert" }, say("page.door.taken")), button));
}

function textInput(name, value, hints) {
  const always = { type: "text", required: true, spellcheck: "false", enterkeyhint: "go" };
  return element("input", { name, value, "data-key": name, ...always, ...hints });
}

function doorway() {
  byId("game").hidden = true;
  byId("door").hidden = false;
  return byId("doorway");
}
