// Where a thumb would press next on its way to an offer, having scrolled there if need be.
(offer) => {
  const sender = document.querySelector(`#ask [data-send="${offer}"]`);
  const control = sender ?? document.querySelector(`#ask [data-offers~="${offer}"]`);
  if (!control) throw new Error(`nothing leads to offer ${offer}`);
  const name = control.ariaLabel ?? control.textContent;
  for (const block of ["nearest", "center"]) {
    control.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (control.contains(document.elementFromPoint(x, y))) {
      return { x, y, name, sends: control === sender };
    }
  }
  throw new Error(`"${name}" is hidden or covered`);
};
