"""A card on the table: it glides to wherever it belongs, flips, and lifts under the pointer."""

import math
from collections.abc import Hashable

import pygame
from pygame import FRect, Surface

from game.ui import access, art, faces
from game.ui.canvas import Canvas
from game.ui.face_parts import Face, Finish
from game.ui.motion import between, ease_out, towards

_GLIDE_SECONDS = 0.42
# So far into a glide, a card moves too fast for the eye to miss its smoothing.
_RUSHING_SHARE = 0.4
_FLIP_SECONDS = 0.4
_LIFT_SECONDS = 0.09
# How far a card rises under the pointer.
LIFT = 5


class CardSprite:
    def __init__(self, start: FRect | None = None, back: Finish = "gold") -> None:
        """With a start, the card is dealt from there face down; without, it is simply in place."""
        start = None if access.current().still else start
        self.rect = start or FRect()
        self.lifted = False
        self._back = back
        self._origin = self.rect
        self._place: Hashable = None
        self._glide = self._flip = 0.0 if start else 1.0
        self._lift = 0.0
        self._composed: tuple[Face, Surface] | None = None
        self._dimmed: tuple[Surface, Surface] | None = None
        self._sharp = False
        self._colours = access.current().colours

    @property
    def travelling(self) -> bool:
        return self._glide < 1

    @property
    def moving(self) -> bool:
        return self.travelling or self._flip < 1 or self._lift != self.lifted or not self._sharp

    def follow(self, place: Hashable, home: FRect) -> None:
        """Glide when the place changes. The same place may shift with the camera."""
        self._sharp = True  # until it is drawn otherwise: a covered card keeps no frame moving
        if place != self._place:
            if self._place is not None and not access.current().still:
                self._origin, self._glide = self.rect, 0
            self._place = place
        self.rect = between(self._origin, home, ease_out(self._glide)) if self.travelling else home

    def hold(self, rect: FRect) -> None:
        self.rect, self._place, self._glide = rect, "held", 1

    def update(self, seconds: float) -> None:
        self._glide = min(self._glide + seconds / _GLIDE_SECONDS, 1)
        self._flip = min(self._flip + seconds / _FLIP_SECONDS, 1)
        step = 1 if access.current().still else seconds / _LIFT_SECONDS
        self._lift = towards(self._lift, self.lifted, step)

    @property
    def shown(self) -> FRect:
        return self.rect.move(0, -LIFT * self._lift)

    @property
    def blank(self) -> bool:
        return self._composed is None or self._colours != access.current().colours

    def needs_composing(self, face: Face, width: int) -> bool:
        composed = self._composed and (self._composed[0], self._composed[1].width)
        return self.blank or composed != (face, width)

    def compose(self, face: Face, width: int) -> None:
        self._composed, self._colours = (face, faces.front(face, width)), access.current().colours

    def look_like(self, other: "CardSprite") -> None:
        """Borrow its face, until this one is composed."""
        self._composed, self._colours = other._composed, other._colours  # noqa: SLF001

    def draw(self, canvas: Canvas, *, halo: str = "", dimmed: bool = False) -> None:
        """Until it is composed at its new size, the card shows its last face scaled."""
        rect = self.shown
        size = faces.size_for(canvas.px(rect.width))
        image = self._image(dimmed)
        self._sharp = image is not None and image.size == size
        if image is None or self._flip < 0.5:
            image = faces.back(canvas.px(faces.CARD.width), self._back)
        if self._flip < 1:
            size = (max(round(size[0] * abs(math.cos(math.pi * self._flip))), 1), size[1])
        if image.size != size:
            rushing = self._glide < _RUSHING_SHARE
            resize = pygame.transform.scale if rushing else pygame.transform.smoothscale
            image = resize(image, size)
        elif halo:
            canvas.halo(rect, halo)
        else:
            canvas.halo(rect.move(0, 3 + 3 * self._lift), "#000000B0", 9)
        canvas.blit(image, rect.center)

    def _image(self, dimmed: bool) -> Surface | None:
        if self._composed is None:
            return None
        image = self._composed[1]
        if not dimmed:
            return image
        if self._dimmed is None or self._dimmed[0] is not image:
            self._dimmed = (image, art.painted(image, "#70737C"))
        return self._dimmed[1]
