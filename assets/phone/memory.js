// What this browser keeps between visits: the seat's token, the name and the settings.

const PREFIX = "hidden-hand.";
// Serves for this visit where the browser refuses storage.
const thisVisit = new Map();

export function recall(name, otherwise = null) {
  try {
    return thisVisit.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  thisVisit.set(name, value);
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // `thisVisit` has it.
  }
}
