// Cards on the page: as buttons that show their marks, in rows, and enlarged with their text.

import { element, picture } from "./dom.js";
import { badge, faceOf } from "./faces.js";
import { onLongPress } from "./long_press.js";
import { cardSpot, spotButton } from "./marks.js";
import { openSheet } from "./sheet.js";
import { say } from "./words.js";

let known = {};

export function learnCards(cards) {
  known = cards;
}

export function cardOf(key) {
  return known[key];
}

/** A card with what lies on it, which cannot be pressed. It is as wide as `--card`. */
export function cardPicture(key) {
  return element("span.card", { role: "img", "aria-label": known[key].spoken }, layersOf(key));
}

/** A card that shows its mark, or the `mark` given. A long press always enlarges it. */
export function cardButton(key, mark) {
  const spot = { spot: cardSpot(key), name: known[key].spoken, onTap: () => enlarge(key), mark };
  const button = spotButton(".card", spot, layersOf(key));
  onLongPress(button, () => enlarge(key));
  return button;
}

export function cardRow(row) {
  const cards = row.cards.map((key) => element("li", {}, cardButton(key)));
  return element(
    "div.row",
    { "data-row": row.name },
    element("h2", {}, row.title),
    row.note && element("p", {}, row.note),
    cards.length > 0 && element("ul.cards", { "data-scroll": `${row.name} ${row.title}` }, cards),
  );
}

/** Opens a card with all its text. `actions` are elements to put beneath it. */
export function enlarge(key, ...actions) {
  const card = known[key];
  const signs = [...card.badges, ...card.symbols, ...card.ailments];
  const figures = card.stats.map((stat) =>
    element("li", { style: { color: stat.colour } }, `${stat.name} ${stat.value}`),
  );
  const named = signs.map((sign) => element("li", {}, badge(sign), sign.name));
  openSheet(
    card.name,
    element("div.enlarged", {}, cardPicture(key)),
    figures.length + named.length > 0 && element("ul.signs", {}, figures, named),
    card.text.map((line) => element("p", {}, line)),
    card.changes.map((line) => element("p.change", {}, line)),
    card.joke && element("p.joke", {}, card.joke),
    card.links.length > 0 &&
      cardRow({ name: "links", title: say("page.links"), cards: card.links }),
    actions,
  );
}

function layersOf(key) {
  const card = known[key];
  const chips = [
    card.money > 0 && element("span.chip.money", {}, card.money),
    card.tokens > 0 &&
      element("span.chip", {}, card.tokens > 1 ? card.tokens : picture("icons/power")),
  ];
  const riders = [
    card.ailments.map(badge),
    card.links.length > 0 && badge({ picture: "icons/link", colour: "#5B4A9E" }),
  ];
  return [
    faceOf(card),
    element("span.chips", { "aria-hidden": true }, chips),
    element("span.riders", { "aria-hidden": true }, riders),
    card.exits.map((exit) => element(`span.exit.${exit}`)),
  ];
}
