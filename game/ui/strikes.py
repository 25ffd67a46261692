"""How a card is hit: shaken by a Disaster, hunted by a sight, or haunted by its double."""

import math
import random
from collections.abc import Callable

import pygame
from pygame import FRect, Surface, Vector2

from game.ui import access, art, faces, theme
from game.ui.canvas import Canvas, box_at
from game.ui.effects import Effect
from game.ui.face_parts import Face
from game.ui.motion import arc, ease_in_out, ease_out
from game.ui.picture_cache import cached

# A card's place, which may move while an effect plays.
Place = Callable[[], FRect]

_DUST = "#F2A54A"


class Quake(Effect):
    """A Plot's emblem falls on the card, which shudders amid shock waves and rubble."""

    _IMPACT = 0.3

    def __init__(self, emblem: str, face: Face, place: Place) -> None:
        super().__init__(1.7)
        self._emblem, self._face, self._place = emblem, face, place

    def draw(self, canvas: Canvas) -> None:
        rect = self._place()
        centre = Vector2(rect.center)
        if self.progress < self._IMPACT:
            drop = (self.progress / self._IMPACT) ** 2
            canvas.icon(f"emblems/{self._emblem}", 96, centre - (0, 260 * (1 - drop)), theme.EMBER)
            return
        t = (self.progress - self._IMPACT) / (1 - self._IMPACT)
        shudder = Vector2(math.sin(t * 55), math.cos(t * 41)) * 9 * (1 - t)
        canvas.blit(faces.front(self._face, canvas.px(rect.width)), centre + shudder)
        for delay in (0, 0.18, 0.36):
            if 0 < (wave := (t - delay) / 0.6) < 1:
                radius, width = canvas.px(40 + 170 * ease_out(wave)), canvas.px(7 * (1 - wave))
                canvas.circle(centre, radius, _DUST, width)
        scatter = random.Random(0)
        for _ in range(26):
            throw = Vector2(scatter.uniform(50, 170), 0).rotate(scatter.uniform(-170, -10))
            at = centre + throw * ease_out(t) + (0, 150 * t * t)
            canvas.dot(
                at, scatter.uniform(2, 5) * (1 - t) + 0.5, scatter.choice((_DUST, "#7A5233"))
            )
        emblem = art.picture(f"emblems/{self._emblem}", canvas.px(96), theme.EMBER)
        canvas.blit(art.faded(emblem, 1 - 2 * t), centre + shudder)


class CrossHair(Effect):
    """A cross-hair wanders in, tightens on the card, and blinks."""

    pose = 0.78

    def __init__(self, start: Place, place: Place) -> None:
        super().__init__(1.7)
        self._start, self._place = start, place

    def draw(self, canvas: Canvas) -> None:
        t = ease_in_out(min(self.progress / 0.7, 1))
        if t == 1 and self.progress % 0.12 < 0.04:
            return
        sway = Vector2(math.sin(self.age * 9), math.cos(self.age * 6)) * 34 * (1 - t)
        at = arc(Vector2(self._start().center), Vector2(self._place().center), t) + sway
        radius = 110 - 72 * t
        for colour, width in ((theme.INK, 6), (theme.ALARM, 3)):
            canvas.circle(at, radius * canvas.scale, access.shown(colour), canvas.px(width))
            for turn in range(0, 360, 90):
                ray = Vector2(radius, 0).rotate(turn)
                hair = (radius, width) if turn % 180 == 0 else (width, radius)
                canvas.fill(box_at(at + ray * 0.85, hair), colour)
        canvas.dot(at, 3, theme.ALARM)


class MirrorImages(Effect):
    """Mirror images of the copy stream from it to its twin."""

    _GHOSTS = 4

    def __init__(self, face: Face, start: Place, place: Place) -> None:
        super().__init__(1.7)
        self._face, self._start, self._place = face, start, place
        self._width = 0.0

    def draw(self, canvas: Canvas) -> None:
        start, end = self._start(), self._place()
        self._width = self._width or end.width  # or a card that grows is composed in each frame
        ghost = _ghost(self._face, canvas.px(self._width))
        for index in reversed(range(self._GHOSTS)):
            if 0 < (t := (self.progress - 0.12 * index) / 0.62) < 1:
                at = arc(Vector2(start.center), Vector2(end.center), ease_in_out(t), 0.2)
                canvas.blit(art.faded(ghost, min(5 * t, 4 * (1 - t), 0.85 - 0.15 * index)), at)


@cached
def _ghost(face: Face, width: int) -> Surface:
    mirrored = pygame.transform.flip(faces.front(face, width), True, False)
    return art.painted(pygame.transform.grayscale(mirrored), ("#FFD0C8", theme.ALARM))


@cached
def cracks(size: art.Size) -> Surface:
    """Laid over a Devastated card."""
    lines = "M62 0 55 22 70 38 58 60 66 78 60 100M70 38 96 44 110 30 150 36M58 60 34 66 20 56 0 64"
    return art.svg(
        '<rect width="150" height="100" rx="6" fill="#3A1004" fill-opacity=".4"/>'
        f'<path d="{lines}" fill="none" stroke="#120604" stroke-width="3.4"/>'
        f'<path d="{lines}" fill="none" stroke="{_DUST}" stroke-width="1.1"/>',
        size,
        (150, 100),
    )
