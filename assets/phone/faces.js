// A card's face, laid out as game/ui/faces.py lays it out. It takes the width of its parent.

import { element, picture } from "./dom.js";

// Text shrinks in steps as it grows longer: [at most so many letters, percent of the card's width].
const NAME_SIZES = [
  [18, 11.5],
  [26, 9.8],
  [40, 8],
  [Infinity, 6.6],
];
const GIST_SIZES = [
  [20, 10],
  [27, 8.4],
  [Infinity, 7.2],
];
// So many letters of one word fill the room for a name at a size of 1.
const WORD_ROOM = 128;

export function faceOf(card) {
  const head = element(
    "span.head",
    {},
    element("span.emblem", {}, artOf(card)),
    element(
      "span.titles",
      {},
      element("span.name", { style: { "--size": nameSize(card.name) } }, card.name),
      card.badges.length > 0
        ? element("span.badges", {}, card.badges.map(badge))
        : card.caption && element("span.caption", {}, card.caption),
    ),
  );
  // A list with strokes may break at them, or it would take a third line from the name.
  const gist = card.gist.replaceAll("/", "/\u200b");
  const gistStyle = { "--size": sizeFor(card.gist, GIST_SIZES) };
  return element(
    `span.face.${card.finish}`,
    { style: { "--dye": card.colour }, "aria-hidden": true },
    head,
    card.mark && element("span.set-mark", {}, picture(card.mark)),
    gist && element("span.gist", { style: gistStyle }, gist),
    card.stats.length > 0 && strip(card),
  );
}

export function badge(sign) {
  return element("span.badge", { style: { "--dye": sign.colour } }, picture(sign.picture));
}

function artOf(card) {
  return card.picture ? element("img", { src: card.picture, alt: "" }) : picture(card.emblem);
}

function sizeFor(text, sizes) {
  return sizes.find(([letters]) => text.length <= letters)[1];
}

function nameSize(name) {
  const longestWord = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  return Math.min(sizeFor(name, NAME_SIZES), WORD_ROOM / longestWord);
}

function strip(card) {
  const figures = card.stats.map((stat) =>
    element("span", { style: { color: stat.colour } }, picture(stat.picture), stat.value),
  );
  const symbols = card.symbols.map((sign) => picture(sign.picture, sign.colour));
  return element("span.strip", {}, figures, symbols.length > 0 && element("span", {}, symbols));
}
