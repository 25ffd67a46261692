"""Draws one die as a lit cube with rounded edges, seen from a little in front."""

import math
from collections.abc import Iterator

import pygame
from pygame import Color, Surface, Vector2, Vector3
from pymunk.autogeometry import to_convex_hull

from game.ui import art, theme
from game.ui.dice.physics import Axes
from game.ui.tokens import PIPS

_TILT = math.radians(20)
_TOWARDS_EYE = Vector3(0, math.sin(_TILT), math.cos(_TILT))
_LIGHT = Vector3(-0.3, -0.15, 1).normalize()
_OVERSAMPLE = 2
_CANVAS_PER_SIDE = 1.8
_SHADE, _LIT, _BEVEL = Color("#77705F"), Color("#FFF9E8"), Color("#B9B099")


def _circle(radius: float, degrees: range) -> list[Vector2]:
    return [Vector2(radius, 0).rotate(angle) for angle in degrees]


# In a face's own plane, where its edges are at -1 and 1.
_OUTLINE = [
    Vector2(0.6, 0.6).rotate(corner) + point
    for corner in range(0, 360, 90)
    for point in _circle(0.28, range(corner, corner + 91, 30))
]
_PIP = _circle(0.18, range(0, 360, 24))


def _sides(axes: Axes) -> Iterator[tuple[int, Vector3, Vector3, Vector3]]:
    """Each face's number, its outward direction, and two directions along it."""
    for index, normal in enumerate(axes):
        across, down = axes[(index + 1) % 3], axes[(index + 2) % 3]
        yield index + 1, normal, across, down
        yield 6 - index, -normal, across, down


def draw(axes: Axes, side: int) -> Surface:
    size = round(side * _CANVAS_PER_SIDE)
    image = art.blank((size * _OVERSAMPLE, size * _OVERSAMPLE))
    image.fill((*_BEVEL[:3], 0))
    centre, half = Vector2(image.get_rect().center), side * _OVERSAMPLE / 2

    def flatten(direction: Vector3) -> Vector2:
        return (
            Vector2(direction.x, direction.y * _TOWARDS_EYE.z - direction.z * _TOWARDS_EYE.y) * half
        )

    sides = [
        (face, normal, centre + flatten(normal), flatten(across), flatten(down))
        for face, normal, across, down in _sides(axes)
    ]
    outlines = [[middle + u * p.x + v * p.y for p in _OUTLINE] for _, _, middle, u, v in sides]
    corners = [(point.x, point.y) for outline in outlines for point in outline]
    pygame.draw.polygon(image, _BEVEL, to_convex_hull(corners, 0))
    for (face, normal, middle, u, v), outline in zip(sides, outlines, strict=True):
        if normal.dot(_TOWARDS_EYE) > 0.02:
            brightness = min(max(normal.dot(_LIGHT) * 0.75 + 0.25, 0), 1)
            pygame.draw.polygon(image, _SHADE.lerp(_LIT, brightness), outline)
            for x, y in PIPS[face]:
                pip = [middle + u * (x * 0.5 + p.x) + v * (y * 0.5 + p.y) for p in _PIP]
                pygame.draw.polygon(image, theme.INK, pip)
    return pygame.transform.smoothscale(image, (size, size))
