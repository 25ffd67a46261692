"""What can be wrong with a recorded screen. Each fault begins with the name of its kind."""

from bisect import bisect
from itertools import combinations

LEAST_CONTRAST = 4.5
_A_CORNER = 0.05
# Things that lie on the board, where cards are fanned and stacked on purpose.
_ON_THE_BOARD = ("card:", "slot:", "other_space:", "chip:", "link.")


def _core(rect):
    """Less what rounding to pixels accounts for."""
    return rect.inflate(-1.5, -1.5)


def _within(inner, outer):
    return outer.inflate(2, 2).contains(inner)


def _off_screen(recording):
    named = [(item.text or item.kind, item.rect) for item in recording.items]
    for name, rect in (*named, *((spot.key, spot.rect) for spot in recording.spots)):
        if not _within(rect, recording.window):
            yield f"off screen: {name}"


def _clipped(recording):
    yield from (f"clipped: {item.text}" for item in recording.of("text") if item.clipped)
    yield from (f"overfull: {place}" for place in recording.overfull)
    for rect, text in recording.cut_short:
        # The tip of whatever it lies on gives the whole of it.
        if not any(spot.rect.collidepoint(rect.center) for spot in recording.spots):
            yield f"cut short: {text}"


def _neighbours(recording, index, rect):
    """What else in its layer touches a rectangle: from just below it down, and above it."""
    items, layer = recording.items, recording.items[index].layer
    near = [n for n in _core(rect).collidelistall(recording.rects) if items[n].layer == layer]
    return [items[n] for n in reversed(near) if n < index], [items[n] for n in near if n > index]


def _text_faults(recording, index, item):
    below, above = _neighbours(recording, index, item.rect)
    for other in above:
        if other.kind == "text":
            yield f"overlap: {item.text} | {other.text}"
        else:
            yield f"covered: {item.text} | {other.text or other.kind}"
    ground = next((other for other in below if other.kind != "text"), None)
    if ground and not _within(item.rect, ground.rect):
        yield f"over an edge: {item.text}"
    if item.contrast is not None and item.contrast < LEAST_CONTRAST:
        yield f"faint: {item.text} | {item.contrast:.1f}"


def _card_faults(recording, index, card):
    _, above = _neighbours(recording, index, card.name)
    # Only a card of its own pile may hide it: it rises from there, or zooms, when it is picked.
    if not any(other.kind == card.kind for other in above):
        yield from (f"name hidden: {card.text} | {other.text or other.kind}" for other in above)


def _crowded_controls(recording):
    layers = (bisect(recording.spot_layers, index) for index in range(len(recording.spots)))
    controls = [pair for pair in zip(recording.spots, layers, strict=True) if not pair[0].readout]
    for (one, layer), (other, its_layer) in combinations(controls, 2):
        meet = layer == its_layer and _core(one.rect).colliderect(other.rect)
        if meet and not all(spot.key.startswith(_ON_THE_BOARD) for spot in (one, other)):
            yield f"controls overlap: {one.key} | {other.key}"


def _with_its_cell(recording, spot):
    """Arrows that point at one cell share it in strips, under one ghost."""
    if not spot.key.startswith("slot:"):
        return spot.rect
    slots = [each.rect for each in recording.spots if each.key.startswith("slot:")]
    return spot.rect.unionall([each for each in slots if each.inflate(2, 2).colliderect(spot.rect)])


def _hidden_controls(recording):
    """A button or a space may bear its own words, or a tag on its corner, but nothing else."""
    for index, spot in enumerate(recording.spots):
        if not spot.pickable or spot.key.startswith(("card:", "other_space:")):
            continue
        layer, core = bisect(recording.spot_layers, index), spot.rect.inflate(-9, -9)
        own = _with_its_cell(recording, spot)
        for item in recording.items[recording.items_before.get(spot.key, 0) :]:
            across = core.colliderect(item.rect) and not _within(item.rect, own)
            if across and item.kind == "plate" and item.layer == layer:
                hidden = spot.rect.clip(item.rect)
                if hidden.w * hidden.h > _A_CORNER * spot.rect.w * spot.rect.h:
                    yield f"control hidden: {spot.key}"


def faults(recording):
    found = [*_off_screen(recording), *_clipped(recording), *_crowded_controls(recording)]
    found += _hidden_controls(recording)
    for index, item in enumerate(recording.items):
        if item.kind == "text":
            found += _text_faults(recording, index, item)
        elif item.name:
            found += _card_faults(recording, index, item)
    return list(dict.fromkeys(found))
