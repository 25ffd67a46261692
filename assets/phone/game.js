// Draws a sight: hands each part of the page its share, and draws again when the marks change.

import { showAsk } from "./ask/index.js";
import { callFor } from "./attention.js";
import { learnCards } from "./cards.js";
import { showClock } from "./clock.js";
import { byId, element, refresh } from "./dom.js";
import { showDuel } from "./duel.js";
import { litInHand, showHand } from "./hand.js";
import { watchMarks } from "./marks.js";
import { showNews } from "./news.js";
import { announce } from "./notices.js";
import { showCurtain, showEnd, spoils } from "./outcome.js";
import { closeSheet } from "./sheet.js";
import { showStatus } from "./status.js";
import { litOnTable, showTable, turnToWhatIsLit } from "./table.js";
import { goTo, showTabs } from "./tabs.js";
import { showTalk } from "./talk.js";
import { say } from "./words.js";

const LANDMARKS = ["table", "hand", "news", "duel", "ask", "tabs"];
const NEAREST = { block: "nearest", inline: "nearest" };

let shown = null;
let keptBack = null;

watchMarks(({ moved }) => {
  if (!shown) return;
  if (moved) turnToWhatIsLit(shown);
  drawCards();
  if (moved) {
    // The dock has every card that can be tapped, but a space is only on the table.
    if (document.querySelector("#table .space")) goTo("table");
    bringWhatIsLitIntoView();
  }
  document.querySelector('.space[data-tone="gold"]')?.scrollIntoView(NEAREST);
});

export function showSight(sight, send) {
  if (!shown) nameLandmarks();
  if (byId("game").hidden) {
    byId("door").hidden = true;
    byId("game").hidden = false;
    byId("status").focus();
  }
  if (!spoils(sight, shown)) {
    draw(sight, send);
    return;
  }
  keptBack = sight;
  byId("panes").scrollTop = 0;
  draw({ ...shown, ask: null, clock: null, waiting: "" }, send, { curtained: true });
}

function draw(sight, send, { curtained = false } = {}) {
  const before = shown;
  shown = sight;
  learnCards(sight.cards);
  showStatus(sight);
  showNews(sight);
  showTalk(sight);
  if (curtained) showCurtain(() => draw(keptBack, send));
  else showEnd(sight);
  showWaiting(sight);
  showClock(sight);
  showAsk(sight, send);
  drawCards();
  callFor({ asked: isCalled(sight), silently: sight.window });
  pointOutWhatIsNew(sight, before);
}

/** In a window everybody is asked, but only those with an answer are alerted. */
function isCalled(sight) {
  return Boolean(sight.ask && sight.alert);
}

function drawCards() {
  showDuel(shown);
  showTable(shown);
  showHand(shown);
  showTabs({ table: litOnTable(shown), hand: litInHand(shown) });
}

/** Between questions the dock has the latest news, so that no tab is needed to follow the game. */
function showWaiting({ ask, end, waiting, news }) {
  const latest = news.findLast((line) => !line.heading && !line.aside);
  const lines = [
    waiting && element("strong", {}, waiting),
    latest && element("span.note", {}, latest.text),
  ];
  refresh(byId("waiting"), !ask && !end && lines);
}

function pointOutWhatIsNew(sight, before) {
  const attacking = (each) => each?.attack?.over === false;
  const ended = sight.end && !before?.end;
  if (ended || (attacking(sight) && !attacking(before))) byId("panes").scrollTop = 0;
  if (ended) byId("outcome").focus();
  if (!isCalled(sight) || sight.ask.id === before?.ask?.id) return;
  announce(sight.ask.text);
  // A clock would run out unseen behind an enlarged card.
  if (sight.clock) closeSheet();
}

function bringWhatIsLitIntoView() {
  const view = byId("panes").getBoundingClientRect();
  const lit = [...document.querySelectorAll("#panes [data-lit]")].filter(
    (spot) => spot.offsetParent,
  );
  const inView = (spot) => {
    const box = spot.getBoundingClientRect();
    return box.top >= view.top && box.bottom <= view.bottom && box.left < view.right;
  };
  const duelling = shown.attack?.over === false;
  if (!duelling && !lit.some(inView)) lit[0]?.scrollIntoView(NEAREST);
}

function nameLandmarks() {
  for (const id of LANDMARKS) byId(id).setAttribute("aria-label", say(`page.panes.${id}`));
}
