// Who is at the table: each Illuminati with its player, its power and its goal.

import { element, picture } from "./dom.js";
import { openSheet } from "./sheet.js";
import { say } from "./words.js";

let introduced = [];
let wasIntroducing = false;

/** The sheet opens by itself as the big screen begins its introductions. */
export function followIntroductions({ seats, introducing }) {
  introduced = seats.filter((seat) => seat.introduction);
  if (introducing && !wasIntroducing) openIntroductions();
  wasIntroducing = introducing;
}

export function openIntroductions() {
  const title = say("page.introductions");
  const aim = element("p", {}, introduced[0]?.introduction.common_goal ?? "");
  openSheet(title, element("h2.gilt-text", {}, title), aim, introduced.map(entryOf));
}

function entryOf({ name, colour, emblem, introduction }) {
  return element(
    "section.introduction",
    { style: { "--tint": colour } },
    element("h3", {}, picture(emblem), name),
    introduction.greeting ? element("em", {}, introduction.greeting) : null,
    element("strong", {}, introduction.name),
    element("p", {}, introduction.power),
    element("p.aim", {}, introduction.goal),
  );
}
