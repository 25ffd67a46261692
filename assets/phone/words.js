// The page's words come from the game's own text files, through the server.

let phrases = {};

export function learnWords(fromServer) {
  phrases = fromServer;
}

/** Fills in a phrase of data/text/phone.yaml. One with forms `one` and `other` goes by `amount`. */
export function say(key, values = {}) {
  const form = values.amount === 1 ? "one" : "other";
  const phrase = phrases[key] ?? phrases[`${key}.${form}`] ?? key;
  return phrase.replace(/\{(\w+)\}/g, (blank, name) => values[name] ?? blank);
}
