// The table: the cards that are nobody's, a chip for each seat, and the seat that is looked at.

import { cardRow } from "./cards.js";
import { byId, element, picture, refresh } from "./dom.js";
import { countsOf, goalOf, meterOf } from "./gauges.js";
import { isLit, litAmong, markedSpaces, seatSpot, spotButton } from "./marks.js";
import { structureOf } from "./structure.js";
import { faceOf } from "./talk.js";
import { say } from "./words.js";

const rail = byId("rail");
const board = byId("board");

let sight = null;
let lookedAt = null;
let zoomed = false;

export function showTable(latest = sight) {
  sight = latest;
  const seat = seatShown();
  const chips = sight.seats.length > 1 && element("ul.seats", {}, sight.seats.map(chipOf));
  const holder = element("div.holder", {}, summaryOf(seat), zoomButton());
  const common = [sight.table.rows.map(cardRow), countsOf(sight.table.counts)];
  refresh(rail, chips, holder);
  refresh(
    board,
    structureOf(seat, zoomed),
    seat.rows.map(cardRow),
    element("div.common", {}, common),
  );
  rail.style.setProperty("--tint", seat.colour);
}

export function litOnTable({ table, seats }) {
  const inRows = litAmong(table.rows.flatMap((row) => row.cards));
  const chips = seats.filter((seat) => isLit(seatSpot(seat.seat))).length;
  return seats.reduce((sum, seat) => sum + litAt(seat), inRows + chips);
}

/** The dock has a rival's cards too, so only a space in their structure turns the page to them. */
export function turnToWhatIsLit(latest) {
  sight = latest;
  if (litAt(seatShown()) > 0) return;
  const mine = sight.seats.find((seat) => seat.seat === sight.seat && litAt(seat) > 0);
  const withASpace = sight.seats.find((seat) => markedSpaces(seat.seat).length > 0);
  lookedAt = (mine ?? withASpace)?.seat ?? lookedAt;
}

function seatShown() {
  return sight.seats.find((seat) => seat.seat === (lookedAt ?? sight.seat)) ?? sight.seats[0];
}

function litAt(seat) {
  const placed = seat.structure.map((place) => place.card);
  return litAmong([...placed, ...seat.rows.flatMap((row) => row.cards)], seat.seat);
}

function chipOf(seat) {
  const lit = litAt(seat);
  const name = seat.seat === sight.seat ? say("page.you") : seat.name;
  const spoken = [
    name,
    seat.active && say("page.has_the_turn"),
    seat.out && say("page.out"),
    seat.goal?.text,
    lit > 0 && say("page.lit", { amount: lit }),
  ];
  const lookAt = () => {
    lookedAt = seat.seat;
    showTable();
  };
  const chip = spotButton(
    ".seat",
    { spot: seatSpot(seat.seat), name: spoken.filter(Boolean).join(". "), onTap: lookAt },
    seat.out ? picture("icons/skull") : faceOf(seat),
    element("span.who", {}, seat.active && picture("icons/play"), name),
    meterOf(seat.goal),
    lit > 0 && element("span.lit", {}, lit),
  );
  chip.setAttribute("aria-current", seat === seatShown());
  return element("li", { style: { "--tint": seat.colour } }, chip);
}

function summaryOf(seat) {
  const counts = countsOf(seat.counts);
  if (seat.seat === sight.seat) {
    return element("div", {}, element("h2.unseen", {}, seat.name), counts);
  }
  const caption = element("h2.owner", {}, say("page.board_of", { name: seat.name }));
  const attitude = seat.attitude ? element("p", {}, seat.attitude) : null;
  return element("div", {}, caption, seat.goal && goalOf(seat.goal), counts, attitude);
}

function zoomButton() {
  const onclick = () => {
    zoomed = !zoomed;
    showTable();
    document
      .querySelector(".structure .card")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  };
  const named = { "aria-label": say("page.zoom"), "aria-pressed": zoomed, "data-key": "zoom" };
  return element("button.button", { type: "button", onclick, ...named }, picture("icons/search"));
}
