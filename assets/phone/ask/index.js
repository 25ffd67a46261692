// The dock at the foot of the page, where every question is put and answered.

import { byId, element, fill, refresh } from "../dom.js";
import { setMarks } from "../marks.js";
import { faceOf } from "../talk.js";
import { exhibit } from "./controls.js";
import { cardsIn, dealOf, isDealing, lightDeal } from "./deal.js";
import { dialFor } from "./dial.js";
import { Draft } from "./draft.js";
import { footOf, idleFootOf } from "./foot.js";
import { awaitReply, isReady, settle } from "./latch.js";
import { lightUp } from "./lights.js";
import { isNaming, namesOf } from "./names.js";
import { pickedOf } from "./picked.js";
import { trayOf } from "./tray.js";

const dock = byId("ask");

let draft = null;
let parts = null;
let transmit = null;
// The `target` that the next question opens at. With a `verb`, that attack is aimed at it, bare.
let sequel = null;

addEventListener("keydown", (event) => {
  const canGoBack = draft?.isBegun && !draft.offer?.space && !byId("sheet").open;
  if (event.key === "Escape" && canGoBack) draft.back();
});

addEventListener("refused", settle);

export function showAsk(sight, send) {
  transmit = send;
  if (!sight.ask) showNoQuestion(sight);
  else if (sight.ask.id !== draft?.ask.id) begin(sight);
  else {
    draft.update(sight);
    draw();
  }
}

function showNoQuestion(sight) {
  if (draft || !isReady()) settle();
  if (draft) setMarks(new Map());
  draft = null;
  dock.removeAttribute("data-ask");
  dock.removeAttribute("data-kind");
  refresh(dock, idleFootOf(sight, sendOnce));
}

function begin(sight) {
  // Each change to a deal is a new question, and its trays are to stay where they were.
  const scrolled = dealRacks().map((rack) => rack.scrollLeft);
  const firstCards = draft?.sight.deal ? draft.firstCards : cardsIn(sight.deal);
  draft = new Draft(sight, { moved, changed, answered });
  draft.firstCards = firstCards;
  parts = { head: element("div.head-of-ask"), body: element("div.body-of-ask"), ...dialFor(draft) };
  parts.foot = element("div.foot-of-ask");
  Object.assign(dock.dataset, { ask: sight.ask.id, kind: sight.ask.kind });
  fill(dock, parts.head, parts.body, parts.dial, parts.foot);
  byId("dock").scrollTop = 0;
  settle();
  const { target, verb } = sequel ?? {};
  const kept = target && draft.start.forks.find((fork) => fork.card === target);
  sequel = null;
  if (kept) draft.pick(kept);
  else draw();
  if (kept && verb) aimBare(kept, verb);
  for (const [index, rack] of dealRacks().entries()) rack.scrollLeft = scrolled[index] ?? 0;
}

function aimBare({ offers }, verb) {
  const offer = offers.find((each) => each.whole && each.verb === verb)?.by_hand;
  if (offer !== undefined && transmit({ type: "choose", ask: draft.ask.id, offer })) awaitReply();
}

function dealRacks() {
  return [...dock.querySelectorAll(".side .rack")];
}

function draw() {
  const dealing = isDealing(draft);
  dock.toggleAttribute("data-begun", draft.isBegun);
  refresh(parts.head, subjectOf(draft), questionOf(draft.ask));
  if (draft.isBegun) refresh(parts.body, pickedOf(draft));
  else if (isNaming(draft)) refresh(parts.body, namesOf(draft));
  else refresh(parts.body, dealing ? dealOf(draft) : trayOf(draft));
  parts.update();
  refresh(parts.foot, footOf(draft, sendOnce));
  if (dealing) lightDeal(draft);
  else lightUp(draft);
}

function questionOf({ text, offered, note }) {
  const odds = offered?.odds.map((line) => element("span.either-way", {}, line));
  const warning = offered?.warning && element("span.warning", { role: "alert" }, offered.warning);
  return element("p.question", {}, text, odds, warning, note && element("span.note", {}, note));
}

/** Whoever makes an offer, or the card in question unless the attack above already shows it. */
function subjectOf({ ask, sight, isBegun }) {
  if (ask.offered) return faceOf(sight.seats[ask.offered.by]);
  return ask.card && !isBegun && sight.attack?.over !== false && exhibit(ask.card);
}

function changed() {
  // Whoever has begun to choose is not to be passed by the clock.
  if (draft.sight.clock && !draft.hasStoppedTheClock) {
    draft.hasStoppedTheClock = transmit({ type: "think", ask: draft.ask.id });
  }
  draw();
}

function moved(leftSpot) {
  if (isReady()) settle();
  changed();
  const left = leftSpot && parts.body.querySelector(`[data-key="${CSS.escape(leftSpot)}"]`);
  const stepping = document.activeElement.dataset.key?.startsWith("space:");
  if (!stepping) (left || parts.body.querySelector(".summary, .uses button"))?.focus();
}

function answered(offer, details, next = null) {
  if (isReady()) sequel = next;
  sendOnce({ type: "choose", ask: draft.ask.id, offer: offer.id, ...details });
}

function sendOnce(message) {
  if (!isReady()) return;
  if (transmit(message) && message.type === "choose") awaitReply();
  else settle();
}
