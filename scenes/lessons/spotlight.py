"""Dims all but a few places, and points at one of them from a note that hides none."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import pygame
from pygame import FRect, Surface, Vector2

from game.ui import theme
from game.ui.canvas import Canvas

_SHADE = theme.INK + "8C"
_RIM = 7
# The room between a note and what it points at, for the arrow.
_REACH = 44
_GRID = 24
_ARROW_HEAD = 17
# What a square unit of hidden card costs, in units of distance.
_COST_OF_COVERING = 0.03

Box = tuple[float, ...]


def dim_around(canvas: Canvas, lit: Sequence[FRect], unlit: Sequence[FRect]) -> None:
    """What is `unlit` is dimmed even where it lies within something lit."""
    holes = tuple(tuple(canvas.pixels(rect.inflate(2 * _RIM, 2 * _RIM))) for rect in lit)
    patches = tuple(tuple(canvas.pixels(rect)) for rect in unlit)
    canvas.blit(_shade(canvas.surface.size, holes, patches, canvas.px(9)), (0, 0), "topleft")


@lru_cache(maxsize=1)
def _shade(
    size: tuple[int, int], holes: tuple[Box, ...], patches: tuple[Box, ...], radius: int
) -> Surface:
    shade = Surface(size, pygame.SRCALPHA)
    shade.fill(_SHADE)
    for hole in holes:
        pygame.draw.rect(shade, (0, 0, 0, 0), hole, border_radius=radius)
    for patch in patches:
        shade.fill(_SHADE, patch)
    return shade


def point(canvas: Canvas, note: FRect, target: FRect) -> None:
    ring = target.inflate(2 * _RIM, 2 * _RIM)
    canvas.plate(ring, (theme.INK + "00",), (theme.LIGHT_GOLD,), 9, 2.5)
    tail = _nearest(note.inflate(-4, -4), Vector2(ring.center))
    tip = _nearest(ring, tail)
    if tail.distance_to(tip) < _ARROW_HEAD:
        return
    back = (tail - tip).normalize() * _ARROW_HEAD
    canvas.lines([tail, tip + back / 3], 4, theme.LIGHT_GOLD)
    canvas.lines([tip + back.rotate(32), tip, tip + back.rotate(-32)], 4, theme.LIGHT_GOLD)


def _nearest(rect: FRect, to: Vector2) -> Vector2:
    clamp = pygame.math.clamp
    return Vector2(clamp(to.x, rect.left, rect.right), clamp(to.y, rect.top, rect.bottom))


def place_note(
    size: tuple[float, float], area: FRect, lit: Sequence[FRect], cards: Sequence[FRect]
) -> FRect:
    """Clear of all that is lit, near the first of that, and over as few cards as can be."""
    boxes = (tuple(tuple(map(round, rect)) for rect in rects) for rects in (lit, cards))
    return FRect(_best_place(size, tuple(area), *boxes))


@lru_cache(maxsize=1)
def _best_place(
    size: tuple[float, float], area: Box, lit: tuple[Box, ...], cards: tuple[Box, ...]
) -> FRect:
    room, card_rects = FRect(area), [FRect(card) for card in cards]
    margins = [2 * _REACH, *[4 * _RIM] * len(lit)]
    kept_clear = [FRect(box).inflate(by, by) for box, by in zip(lit, margins, strict=False)]
    aim = Vector2(kept_clear[0].center if lit else room.center)

    def cost(note: FRect) -> tuple[float, float]:
        distance = _nearest(note, aim).distance_to(aim) + aim.distance_to(note.center) / 4
        return _overlap(note, kept_clear), distance + _COST_OF_COVERING * _overlap(note, card_rects)

    corners = product(
        range(int(room.left), int(room.right - size[0]) + _GRID, _GRID),
        range(int(room.top), int(room.bottom - size[1]) + _GRID, _GRID),
    )
    return min((FRect(at, size).clamp(room) for at in corners), key=cost, default=room)


def _overlap(note: FRect, rects: Sequence[FRect]) -> float:
    parts = (note.clip(rects[index]) for index in note.collidelistall(rects))
    return sum(part.width * part.height for part in parts)
