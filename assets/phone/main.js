// Gets this browser its seat, keeps it, and passes on what the table says.

import { showClock } from "./clock.js";
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { showJoinForm, showLobby, showSeatTaken } from "./door.js";
import { showSight } from "./game.js";
import { recall, remember } from "./memory.js";
import { toast } from "./notices.js";
import { isOn, watchSettings } from "./settings.js";
import { learnWords, say } from "./words.js";

const REPLACED = 4000;

const connection = new Connection({ opened, received, lost });
let key = (new URLSearchParams(location.search).get("key") ?? "").toUpperCase();
let token = null;
let seat = null;

function opened() {
  connection.send(token ? { type: "join", token } : { type: "join", name: recall("name") });
}

function received(message) {
  if (message.type === "seated") sitDown(message);
  else if (message.type === "lobby") showLobby(message, seat);
  else if (message.type === "sight") showSight(message, send);
  else if (message.type === "clock") showClock(message.clock);
  else if (message.type === "refused") refused(message.reason);
}

function sitDown(message) {
  ({ seat, token } = message);
  remember("seat", { key, token });
  byId("link").textContent = "";
  sendWishes();
}

function refused(reason) {
  if (seat === null) knockAgain(reason);
  else toast(reason);
  dispatchEvent(new Event("refused"));
}

function lost(event) {
  seat = null;
  if (event.code === REPLACED) {
    connection.close();
    showSeatTaken(() => connection.open(key));
  } else if (token) {
    byId("link").textContent = say("page.reconnecting");
  } else {
    knockAgain(say("page.door.no_table"));
  }
}

function send(message) {
  const sent = connection.send(message);
  if (!sent) toast(say("page.not_sent"));
  return sent;
}

function sendWishes() {
  connection.send({ type: "wishes", pass_unless_i_can_answer: isOn("pass_unless_i_can_answer") });
}

function knockAgain(problem) {
  connection.close();
  token = null;
  byId("link").textContent = "";
  showJoinForm({ key, name: recall("name", ""), askForKey: true, problem }, join);
}

function join(typedKey, name) {
  key = typedKey;
  remember("name", name);
  connection.open(key);
}

learnWords(await (await fetch("/words.json")).json());
watchSettings(sendWishes);
const kept = recall("seat");
if (kept && (!key || key === kept.key)) {
  ({ key, token } = kept);
  connection.open(key);
} else {
  showJoinForm({ key, name: recall("name", ""), askForKey: !key }, join);
}
