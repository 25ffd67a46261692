// A long press, a right click or the menu key. Safari on a phone reports none of them by itself.

const HOLD_MS = 450;

let timer = 0;
let held = false;

for (const ending of ["pointerup", "pointercancel"]) {
  addEventListener(ending, () => clearTimeout(timer));
}

for (const beginning of ["pointerdown", "keydown"]) {
  addEventListener(beginning, forgetHold, { capture: true });
}

// Lifting the finger afterwards is no tap on whatever the press has opened.
addEventListener("click", swallowAfterHold, { capture: true });

export function onLongPress(target, action) {
  target.addEventListener("pointerdown", () => {
    timer = setTimeout(() => {
      held = true;
      action();
    }, HOLD_MS);
  });
  target.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    clearTimeout(timer);
    if (!held) action();
  });
}

function forgetHold() {
  clearTimeout(timer);
  held = false;
}

function swallowAfterHold(event) {
  if (held) event.stopPropagation();
  held = false;
}
