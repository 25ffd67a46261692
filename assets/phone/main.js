// Gets this browser its seat, keeps it, and passes on what the table says.

import { Connection } from "./connection.js";
import { byId, element, fill } from "./dom.js";
import { showJoinForm, showLobby, showSaved, showSeatTaken } from "./door.js";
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
let isOver = false;
// The page goes on knocking at a closed room, which opens again if its saved game is resumed.
let isClosed = false;
let isAdjourned = false;

function opened() {
  connection.send(token ? { type: "join", token } : { type: "join", name: recall("name") });
}

function received(message) {
  if (message.type === "sight") isOver = message.winners !== null;
  if (message.type === "seated") sitDown(message);
  else if (message.type === "lobby") showLobby(message);
  else if (message.type === "sight") showSight(message, send);
  else if (message.type === "saved") adjourn();
  else if (message.type === "refused") refused(message);
}

function sitDown(message) {
  seated = true;
  isClosed = false;
  isAdjourned = false;
  isOver = false;
  token = message.token;
  remember("seat", { key, token });
  if (keyInAddress) history.replaceState(null, "", `/${key}`);
  byId("link").textContent = "";
  sendWishes();
}

function refused({ code, reason }) {
  if (code === "replaced") {
    leave();
    showSeatTaken(reason, () => connection.open(key));
  } else if (token && code === "wrong_key") {
    connection.close();
    if (!isClosed || isAdjourned) showClosed();
  } else if (!seated || code === "dismissed") {
    knockAgain(reason, { askForKey: !keyInAddress || code === "wrong_key" });
  } else {
    toast(reason);
    dispatchEvent(new Event("refused"));
  }
}

function lost({ roomClosed }) {
  seated = false;
  if (isClosed) return;
  if (roomClosed) showClosed();
  else if (token) byId("link").textContent = say("page.reconnecting");
  else knockAgain(say("page.door.no_table"), { askForKey: true });
}

function adjourn() {
  isClosed = true;
  isAdjourned = true;
  showSaved(() => askForAKey());
}

/** A result stays in view until the player has done with it. */
function showClosed() {
  isClosed = true;
  if (isOver) {
    const attributes = { type: "button", onclick: askForTheNextKey };
    const next = element("button.button", attributes, say("page.door.next_room"));
    fill(byId("link"), say("page.door.closed"), next);
  } else {
    askForTheNextKey();
  }
}

function askForTheNextKey() {
  askForAKey(`${say("page.door.closed")} ${say("page.door.next_key")}`);
}

function askForAKey(problem) {
  isAdjourned = false;
  byId("link").textContent = "";
  showJoinForm({ key: "", name: recall("name", ""), askForKey: true, problem }, join);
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
  if (typedKey !== key) token = null;
  key = typedKey;
  isClosed = false;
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
