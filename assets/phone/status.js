// The bar at the top: whose turn it is, my score, and the ways to who is who and the settings.

import { byId, element, picture, refresh } from "./dom.js";
import { goalOf } from "./gauges.js";
import { followIntroductions, openIntroductions } from "./introductions.js";
import { openSettings } from "./settings.js";
import { say } from "./words.js";

export function showStatus(sight) {
  const mine = sight.seats.find((seat) => seat.seat === sight.seat);
  const [nearest] = sight.me.goals;
  const settings = { type: "button", "aria-label": say("page.settings"), "data-key": "settings" };
  const emblem = picture(mine.emblem || "emblems/hidden-hand", mine.colour);
  const whoIsWho = {
    type: "button",
    "aria-label": say("page.introductions"),
    "data-key": "introductions",
    onclick: openIntroductions,
  };
  followIntroductions(sight);
  refresh(
    byId("status"),
    mine.introduction ? element("button.button", whoIsWho, emblem) : emblem,
    element("h1.gilt-text", {}, sight.paused ? say("page.paused") : sight.table.title),
    nearest && goalOf(nearest),
    element("button.button", { ...settings, onclick: openSettings }, picture("icons/menu")),
  );
}
