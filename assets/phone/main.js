// Gets this browser its seat, keeps it, and passes on what the table says.

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { showJoinForm, showLobby, showSeatTaken } from "./door.js";
import { showSight } from "./game.js";
import { recall, remember } from "./memory.js";
import { toast } from "./notices.js";
import { isOn, watchSettings } from "./settings.js";
import { learnWords, say } from "./words.js";

const connection = new Connection({ opened, received, lost });
const keyInAddress = location.pathname.slice(1).toUpperCase();
let key = keyInAddress;
let token = null;
let seated = false;

function opened() {
  connection.send(token ? { type: "join", token } : { type: "join", name: recall("name") });
}

function received(message) {
  if (message.type === "seated") sitDown(message);
  else if (message.type === "lobby") showLobby(message);
  else if (message.type === "sight") showSight(message, send);
  else if (message.type === "refused") refused(message);
}

function sitDown(message) {
  seated = true;
  token = message.token;
  remember("seat", { key, token });
  byId("link").textContent = "";
  sendWishes();
}

function refused({ code, reason }) {
  if (code === "replaced") {
    leave();
    showSeatTaken(reason, () => connection.open(key));
  } else if (!seated || code === "dismissed") {
    knockAgain(reason, { askForKey: !keyInAddress || code === "wrong_key" });
  } else {
    toast(reason);
    dispatchEvent(new Event("refused"));
  }
}

function lost() {
  seated = false;
  if (token) byId("link").textContent = say("page.reconnecting");
  else knockAgain(say("page.door.no_table"), { askForKey: true });
}

function send(message) {
  const sent = connection.send(message);
  if (!sent) toast(say("page.not_sent"));
  return sent;
}

function sendWishes() {
  connection.send({ type: "wishes", pass_unless_i_can_answer: isOn("pass_unless_i_can_answer") });
}

function leave() {
  connection.close();
  seated = false;
  byId("link").textContent = "";
}

function knockAgain(problem, { askForKey }) {
  leave();
  token = null;
  showJoinForm({ key, name: recall("name", ""), askForKey, problem }, join);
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
