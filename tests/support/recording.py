"""Draws a scene at any size, and records where its words, plates and cards went."""

import inspect
import sys
from contextlib import ExitStack, contextmanager
from functools import cache, lru_cache, partial
from typing import NamedTuple
from unittest.mock import patch

from pygame import FRect, Rect, Surface, Vector2, surfarray

from game.ui import art, faces, lettering, tokens
from game.ui.canvas import Canvas, Column, box_at
from game.ui.spots import Spots
from game.ui.sprites import CardSprite
from game.ui.stills import Stills
from game.ui.widgets import Widgets
from scenes.table import bars
from scenes.table.close_up import CloseUp
from scenes.table.duel import painter as duel_painter
from scenes.table.inwo.rivals import overlays
from tests.support.vision import contrast

# Notes that are meant to lie over the table. Each is checked as a layer of its own.
POPOVERS = (
    (CloseUp, "_draw_enlarged"),
    (duel_painter._Painter, "draw"),
    (overlays, "draw_order_notice"),
    (Widgets, "focus_and_tip"),
)
_SOLID = 0xD0
# Fainter pixels of a letter are only its smoothed edge.
_INKED = 128
# The gap after a column's last row may be taken by the next.
_GAP = 6
# What white becomes behind a dialog.
_BRIGHTEST_BACKDROP = (88, 92, 100)
_render = inspect.unwrap(lettering.line)


class Item(NamedTuple):
    # "text", "icon", "plate", "face", or "sprite" for a card that lies on the table.
    kind: str
    rect: FRect
    layer: int
    text: str = ""
    # The part of a card that its name takes.
    name: FRect | None = None
    clipped: bool = False
    growth: float = 0
    contrast: float | None = None


class Recording:
    def __init__(self, window):
        self.window, self.items, self.rects, self.layer = window, [], [], 0
        self.spots, self.spot_layers, self.cut_short, self.overfull = [], [], [], []
        # How many items had been drawn when each spot was added.
        self.items_before = {}

    def add(self, kind, rect, **facts):
        self.items.append(Item(kind, FRect(rect), self.layer, **facts))
        self.rects.append(self.items[-1].rect)

    def add_card(self, kind, face, rect):
        unit, name = rect.width / faces.CARD.width, _name_place(face)
        place = FRect(Vector2(name.topleft) * unit + rect.topleft, Vector2(name.size) * unit)
        self.add(kind, rect, text=face.name, name=place)

    def of(self, *kinds):
        return [item for item in self.items if item.kind in kinds]


@cache
def _name_place(face):
    image, place = faces.name_on(face, 1)
    return image.get_bounding_rect(_INKED).move(place.topleft)


@lru_cache(maxsize=1024)
def _ink_of(image):
    return image.get_bounding_rect(_INKED)


class _Outline(NamedTuple):
    """All that is kept of a line when nothing is painted."""

    size: tuple[int, int]
    ink: Rect


@cache
def _outline(text, style):
    image = _render(text, style)
    return _Outline(image.size, image.get_bounding_rect(_INKED))


class _Recorder(Canvas):
    def __init__(self, surface, recording, painting, cards):
        if not painting:
            surface.set_clip((0, 0, 0, 0))
        super().__init__(surface)
        self._recording, self._painting, self._cards, self._line = recording, painting, cards, None
        self.cut_short = recording.cut_short
        self._clip = self.rect

    def blind(self):
        return Canvas(self.surface).blind()

    @contextmanager
    def clipped(self, rect):
        before, self._clip = self._clip, rect.clip(self._clip)
        with super().clipped(rect):
            yield
        self._clip = before

    def text(self, text, style, *place, **named):
        self._line, line = (text, style), lettering.line
        lettering.line = line if self._painting else _outline
        try:
            return super().text(text, style, *place, **named)
        finally:
            self._line, lettering.line = None, line

    def blit(self, image, at, anchor="center"):
        rect = self.place_of(image.size, at, anchor)
        if self._line and (ink := _ink_of(image) if self._painting else image.ink):
            self._note_line(image, ink, rect)
        elif not self._line and (face := self._cards.get(image)):
            self._recording.add_card("face", face, rect)
        return super().blit(image, at, anchor) if self._painting else rect

    def _note_line(self, image, ink, rect):
        (text, style), place, least = self._line, ink.move(self.pixels(rect).topleft), None
        if self._painting and self.surface.get_rect().contains(place):
            letters, ground = image.subsurface(ink), self.surface.subsurface(place)
            inked = surfarray.array_alpha(letters) >= _INKED
            least = contrast(*(surfarray.array3d(each)[inked] for each in (letters, ground))).min()
        seen = FRect(Vector2(place.topleft) / self.scale, Vector2(place.size) / self.scale)
        clipped = self._clip != self.rect and not self._clip.inflate(2, 2).contains(seen)
        facts = {"text": text, "clipped": clipped, "growth": style.growth, "contrast": least}
        self._recording.add("text", seen, **facts)

    def icon(self, name, side, at, *paint):
        ink = _ink_of(art.picture(name, 40))
        corner = Vector2(at) + (Vector2(ink.topleft) / 40 - (0.5, 0.5)) * side
        if seen := FRect(corner, Vector2(ink.size) * side / 40).clip(self._clip):
            self._recording.add("icon", seen, text=name)
        if self._painting:
            return super().icon(name, side, at, *paint)
        return box_at(at, (side, side))

    def plate(self, rect, fill, *edge, **named):
        if int(fill[0][7:] or "FF", 16) >= _SOLID and (seen := rect.clip(self._clip)):
            self._recording.add("plate", seen)
        if self._painting:
            super().plate(rect, fill, *edge, **named)

    def fill(self, rect, colour):
        if min(rect.size) > 2:
            self._recording.add("plate", rect.clip(self._clip))
        super().fill(rect, colour)


@cache
def _window(size, _purpose):
    return Surface(size)


def draw_afresh(_stills, _canvas, _key, _rect, _content, draw):
    """In place of `Stills.show`, for a test that must see every word drawn."""
    draw()


def _patches(recording, spots, painting, cards, canvas_on):
    front, draw_sprite = faces.front, CardSprite.draw

    def known_front(face, width):
        image = front(face, width) if painting else art.blank(faces.size_for(width))
        cards[image] = face
        return image

    def sprite(self, canvas, **marks):
        if isinstance(canvas, _Recorder):
            recording.add_card("sprite", self._composed[0], self.shown)
        cards.pop(self._composed[1], None)
        if painting:
            draw_sprite(self, canvas, **marks)

    def noted(spot):
        recording.items_before[spot.key] = len(recording.items)
        return Spots.add(spots, spot)

    def backdrop(surface, _scale):
        """The booth shows a whole table in a part of the window, as a picture."""
        return canvas_on(surface) if Canvas(surface).rect == recording.window else Canvas(surface)

    def watched(take):
        def row(column, height, *gap):
            if height > 1 and height > column.free.height + _GAP:
                caller = sys._getframe(1)
                caller = caller.f_back if caller.f_code.co_name == "paragraph" else caller
                recording.overfull.append(caller.f_code.co_qualname)
            return take(column, height, *gap)

        return row

    def above(draw):
        def layered(*arguments):
            recording.layer += 1
            recording.spot_layers.append(len(spots.all))
            draw(*arguments)

        return layered

    yield faces, "front", known_front
    yield spots, "add", noted
    yield Stills, "show", draw_afresh
    yield CardSprite, "draw", sprite
    yield bars, "Canvas", backdrop
    yield from ((Column, end, watched(getattr(Column, end))) for end in ("top", "bottom"))
    yield from ((owner, name, above(getattr(owner, name))) for owner, name in POPOVERS)
    if not painting:
        yield tokens, "felt", lambda size, _: _Felt(size)
        yield CardSprite, "needs_composing", lambda self, *_: self.blank
        yield from ((Canvas, name, lambda *_: None) for name in ("glow", "halo"))


class _Felt(Surface):
    """Stands in for the felt when nothing is painted, as copying a 4K picture is slow."""

    def __init__(self, size):
        super().__init__((0, 0))
        self._size = size

    def copy(self):
        return _window(self._size, "backdrop")


def record(stage, size, *, painting):
    """The scene on top, with its longest tip showing. Contrast is measured only if painting."""
    scene, surface, cards = stage.scene, _window(size, painting), {}
    recording, spots = Recording(Canvas(surface).rect), scene.spots
    canvas_on = partial(_Recorder, recording=recording, painting=painting, cards=cards)
    canvas = canvas_on(surface)
    if painting and scene.overlay:
        surface.fill(_BRIGHTEST_BACKDROP)
    if hasattr(scene, "_backdrop"):
        scene._backdrop = None
    with ExitStack() as stack:
        for target in _patches(recording, spots, painting, cards, canvas_on):
            stack.enter_context(patch.object(*target))
        ui = Widgets(canvas, spots, stage.legend)
        spots.settle()
        spots.begin()
        scene.draw(ui)
        spots.hot = max(spots.all, key=lambda spot: len(spot.tip), default=None)
        spots.resting = False
        ui.focus_and_tip()
    if hasattr(scene, "_backdrop"):
        scene._backdrop = None
    spots.settle()
    recording.spots = list(spots.all)
    return recording


def weakest_lettering(draw):
    """The least contrast in a picture that has words composed into it, such as a card's face."""
    line = lettering.line

    def solid(text, style, *width):
        image = line(text, style, *width).copy()
        alpha = surfarray.pixels_alpha(image)
        alpha[:] = (alpha >= _INKED) * 255
        return image

    pictures = []
    for stand_in in (solid, lambda *words: art.blank(line(*words).size)):
        with patch.object(lettering, "line", stand_in):
            pictures.append(surfarray.array3d(draw()))
    inked = (pictures[0] != pictures[1]).any(axis=2)
    return contrast(pictures[0][inked], pictures[1][inked]).min()
