// A power structure with its arrows. It fits the width, and its cards turn to tiles when small.

import { cardButton, cardOf } from "./cards.js";
import { element, picture } from "./dom.js";
import { markedSpaces, spotButton } from "./marks.js";
import { say } from "./words.js";

export function structureOf(seat, zoomed) {
  const spaces = markedSpaces(seat.seat);
  const places = [...seat.structure, ...spaces.map(([, mark]) => mark.space)];
  if (places.length === 0) return null;
  const [left, columns] = extent(places.map((place) => place.x));
  const [top, rows] = extent(places.map((place) => place.y));
  const cell = (place, ...children) => {
    const style = { "grid-area": `${place.y - top + 1} / ${place.x - left + 1}` };
    return element("li.cell", { style }, ...children);
  };
  const grid = element(
    "ul.structure",
    {
      style: { "--columns": columns, "--rows": rows },
      "data-zoomed": zoomed,
      "aria-label": say("page.structure", { name: seat.name }),
    },
    seat.structure.map((placed) =>
      cell(placed, cardButton(placed.card), arrowsOf(placed), lineageOf(placed)),
    ),
    spaces.map(([spot, mark]) => cell(mark.space, spaceButton(spot, mark.space))),
  );
  return element("div.felt", { "data-scroll": `structure ${seat.seat}` }, grid);
}

function extent(values) {
  const least = Math.min(...values);
  return [least, Math.max(...values) - least + 1];
}

function arrowsOf(placed) {
  return placed.arrows.map((side) =>
    element(`span.arrow.${side}`, { "data-open": placed.open.includes(side) }),
  );
}

/** What the arrows show to the eye. */
function lineageOf(placed) {
  const master = placed.master && say("page.under", { card: cardOf(placed.master).name });
  const open = say("page.open_arrows", { amount: placed.open.length });
  return element("span.unseen", {}, `${master} ${open}`);
}

function spaceButton(spot, space) {
  const ghost = picture(cardOf(space.card)?.emblem ?? "icons/plus");
  return spotButton(".card.space", { spot, name: "" }, ghost);
}
