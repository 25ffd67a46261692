"""Collects a frame's strokes, and paints only where they differ from the last frame's."""

from collections.abc import Callable, Hashable, Iterable

from pygame import Rect, Surface

# In pixels. Unlike a Rect, it can be hashed.
Box = tuple[int, int, int, int]
# A function that paints a surface, its further arguments, where it may paint, and its clip.
# A picture among the arguments counts by identity, so none may change once it has been drawn.
Stroke = tuple[Callable[..., object], tuple[Hashable, ...], Box, Box]


def box_of(rect: Rect) -> Box:
    return rect.x, rect.y, rect.width, rect.height


class Drawing:
    """Strokes, from the bottom up."""

    def __init__(self, strokes: list[Stroke]) -> None:
        self.strokes = strokes
        self._bounds = [bounds for _, _, bounds, _ in strokes]

    def paint(self, surface: Surface, area: Rect) -> None:
        before = surface.get_clip()
        for index in area.collidelistall(self._bounds):
            paint, arguments, _, clip = self.strokes[index]
            surface.set_clip(area.clip(clip))
            paint(surface, *arguments)
        surface.set_clip(before)

    def as_stroke(self, surface: Surface) -> None:
        """For a drawing within another."""
        self.paint(surface, surface.get_clip())


class Easel:
    """Every frame must begin with an opaque background."""

    def __init__(self) -> None:
        self.strokes: list[Stroke] = []
        self._surface = Surface((0, 0))
        # What the surface shows, if that is known.
        self._shown: list[Stroke] | None = None
        self._size = self._surface.size
        self._handed_over = False

    def begin(self, surface: Surface) -> None:
        if surface.size != self._size:
            self.forget()
        self._surface, self._size = surface, surface.size
        self.strokes, self._handed_over = [], False

    def forget(self) -> None:
        self._shown = None

    def hand_over(self) -> None:
        """Paint all so far, for a caller that reads the pixels or paints them itself."""
        Drawing(self.strokes).paint(self._surface, self._surface.get_rect())
        self.strokes, self._shown, self._handed_over = [], None, True

    def finish(self) -> None:
        shown, drawing, whole = self._shown, Drawing(self.strokes), self._surface.get_rect()
        self.forget()  # in case a stroke fails
        for area in [whole] if shown is None else _changes(shown, self.strokes):
            drawing.paint(self._surface, area)
        if not self._handed_over:
            self._shown = self.strokes


def _changes(old: list[Stroke], new: list[Stroke]) -> list[Rect]:
    """Where strokes have come, gone, or changed their order."""
    old, new = _differing(old, new)
    changed = set(old).symmetric_difference(new)
    before = [stroke for stroke in old if stroke not in changed]
    after = [stroke for stroke in new if stroke not in changed]
    changed.update(*_differing(before, after))
    return _merged(Rect(bounds).clip(clip) for _, _, bounds, clip in changed)


def _differing(one: list[Stroke], other: list[Stroke]) -> tuple[list[Stroke], list[Stroke]]:
    """Without the strokes that they begin and end with in common."""
    if one == other:
        return [], []
    first = _alike(one, other)
    one, other = one[first:], other[first:]
    last = _alike(one[::-1], other[::-1])
    return one[: len(one) - last], other[: len(other) - last]


def _alike(one: list[Stroke], other: list[Stroke]) -> int:
    """How many strokes they begin with in common."""
    shorter = min(len(one), len(other))
    return next((index for index in range(shorter) if one[index] != other[index]), shorter)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """So that no pixel is painted twice."""
    apart: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(apart)) >= 0:
            rect.union_ip(apart.pop(index))
        apart.append(rect)
    return apart
