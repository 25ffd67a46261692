// Elements are built here and nowhere parsed from text, so that a name can only ever be text.

/**
 * `element("button.gilt", { onclick, "aria-label": "Roll" }, "Roll")`.
 * `style` is an object of CSS properties. Children and attributes that are null are left out,
 * as are those that are false, but for ARIA states.
 */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    setAttribute(made, name, value);
  }
  made.append(...present(children));
  return made;
}

function setAttribute(target, name, value) {
  if (value === null || value === undefined) return;
  if (name === "style") {
    for (const [property, setting] of Object.entries(value)) {
      target.style.setProperty(property, setting);
    }
  } else if (name.startsWith("on")) {
    target.addEventListener(name.slice(2), value);
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    target.toggleAttribute(name, value);
  } else {
    target.setAttribute(name, value);
  }
}

function present(children) {
  return children.flat(2).filter((child) => child || child === 0);
}

export function byId(id) {
  return document.getElementById(id);
}

/** Replaces what is in `parent`. Focus returns to the element with the same `data-key`. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...present(children));
  if (!focused || focused.isConnected) return;
  const key = CSS.escape(focused.dataset.key ?? "");
  const heir = parent.querySelector(`[data-key="${key}"]`) ?? parent.closest("[tabindex]");
  heir?.focus({ preventScroll: true });
}

/**
 * As `fill`, but leaves alone what looks the same, so that a tap, an animation or a screen reader
 * is not interrupted, and keeps each `data-scroll` where it was. Old handlers must stay good.
 */
export function refresh(parent, ...children) {
  const wanted = present(children);
  const same = (child, index) => child.isEqualNode(parent.childNodes[index]);
  if (wanted.length === parent.childNodes.length && wanted.every(same)) return;
  const scrollers = () => [...parent.querySelectorAll("[data-scroll]")];
  const scrolled = new Map(scrollers().map((each) => [each.dataset.scroll, each.scrollLeft]));
  fill(parent, wanted);
  for (const each of scrollers()) each.scrollLeft = scrolled.get(each.dataset.scroll) ?? 0;
}

/** One of the game's pictures, such as "icons/dice", in the colour of the text or in `colour`. */
export function picture(name, colour = "") {
  const style = { "mask-image": `url("/${name}.svg")`, color: colour };
  style["-webkit-mask-image"] = style["mask-image"];
  return element("span.picture", { style, "aria-hidden": true });
}

/** A character's face, such as "portraits/purl", on a disc of its seat's colour. */
export function portrait(name, colour) {
  return element("img.portrait", { src: `/${name}.svg`, alt: "", style: { background: colour } });
}
