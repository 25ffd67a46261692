// What is wrong with the layout of all that is showing in `root`, in words.
(root) => {
  const LEAST_TARGET = 44;
  const SLACK = 1;
  const faults = [];
  const isShowing = (element) => element.checkVisibility() && !element.closest(".unseen");

  for (const frame of document.querySelectorAll("html, #panes, #dock, #sheet")) {
    if (frame.scrollWidth > frame.clientWidth + SLACK) {
      faults.push(`${frame.id || "the page"} scrolls sideways`);
    }
  }

  for (const control of [...root.querySelectorAll("button, input")].filter(isShowing)) {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.round(Math.min(width, height)) < LEAST_TARGET) {
      const name = control.ariaLabel ?? control.textContent;
      faults.push(`"${name}" is ${Math.round(width)} by ${Math.round(height)}`);
    }
  }

  // Text must fit its button, its part of a card, and whatever would cut it off, but a scroller.
  function boundsOf(element) {
    if (!element) return [];
    const { overflowX, overflowY } = getComputedStyle(element);
    if ([overflowX, overflowY].includes("auto")) return [];
    const isBound = overflowX !== "visible" || element.matches(".button, .head");
    return [...(isBound ? [element] : []), ...boundsOf(element.parentElement)];
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.data.trim() || !isShowing(text.parentElement)) continue;
    range.selectNode(text);
    const ink = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const leading = (range.getClientRects()[0]?.height ?? 0) / 4;
    const sticksOut = (box) =>
      ink.left < box.left - SLACK ||
      ink.right > box.right + SLACK ||
      ink.top + leading < box.top ||
      ink.bottom - leading > box.bottom;
    if (boundsOf(text.parentElement).some((each) => sticksOut(each.getBoundingClientRect()))) {
      faults.push(`"${text.data}" is clipped`);
    }
  }
  return faults;
};
