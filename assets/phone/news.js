// What has happened, the newest last. A screen reader is told each line once.

import { byId, element, refresh } from "./dom.js";
import { announce } from "./notices.js";
import { isWanted } from "./talk.js";

const MOST_TOLD_AT_ONCE = 8;

let lastTold = null;

export function showNews(sight) {
  const news = sight.news.filter(isWanted);
  const lines = news.map((line) =>
    element(
      "li",
      { style: { color: line.colour } },
      line.heading ? element("h3", {}, line.text) : line.text,
    ),
  );
  refresh(byId("news"), element("ol", {}, lines));
  const fresh = news.filter((line) => lastTold !== null && line.id > lastTold);
  for (const line of fresh.slice(-MOST_TOLD_AT_ONCE)) announce(line.text);
  lastTold = news.at(-1)?.id ?? -1;
}
