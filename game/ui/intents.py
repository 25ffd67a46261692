"""Turns device events into intents, so that scenes never see a mouse or a keyboard."""

from typing import Literal, NamedTuple

import pygame
from pygame import Vector2

Kind = Literal[
    "point",
    "pick",
    "grab",
    "drag",
    "drop",
    "inspect",
    "navigate",
    "cycle",
    "confirm",
    "back",
    "zoom",
    "pan",
    "key",
    "full_screen",
    "remove",
    "save",
    "copy",
    "paste",
    "undo",
    "redo",
]
Pair = tuple[float, float]

_DRAG_STARTS_AFTER = 8


class Intent(NamedTuple):
    kind: Kind
    # Where the pointer is, in layout units; None for an intent that comes from a key.
    at: Pair | None = None
    by: Pair = (0, 0)
    # What it would type, for a scene with a text field.
    key: str = ""


_ARROWS: dict[int, Pair] = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_KEYS: dict[int, Intent] = {
    pygame.K_RETURN: Intent("confirm"),
    pygame.K_KP_ENTER: Intent("confirm"),
    pygame.K_SPACE: Intent("confirm", key=" "),
    pygame.K_ESCAPE: Intent("back"),
    pygame.K_F11: Intent("full_screen"),
    pygame.K_PAGEUP: Intent("zoom", by=(0, 1)),
    pygame.K_PAGEDOWN: Intent("zoom", by=(0, -1)),
    pygame.K_BACKSPACE: Intent("key", key="erase"),
    pygame.K_DELETE: Intent("remove"),
}
_SHORTCUTS: dict[int, Kind] = {
    pygame.K_s: "save",
    pygame.K_c: "copy",
    pygame.K_v: "paste",
    pygame.K_z: "undo",
    pygame.K_y: "redo",
}
_CHARACTERS: dict[str, Intent] = {"z": Intent("inspect", key="z"), "=": Intent("key", key="+")}
_REPEATING = {*_ARROWS, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN}


class Translator:
    """Remembers what is held down, to tell a click from a drag and a press from its repeats."""

    def __init__(self) -> None:
        self._pressed_at: Pair | None = None
        self._dragging = False
        self._pointer: Pair = (0, 0)
        self._held_key: int | None = None

    def translate(self, event: pygame.Event, scale: float) -> list[Intent]:
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                before, self._pointer = self._pointer, (event.pos[0] / scale, event.pos[1] / scale)
                if event.type == pygame.MOUSEMOTION:
                    return self._moved(before)
                return self._button(event)
            case pygame.MOUSEWHEEL:
                return [Intent("zoom", self._pointer, (0, event.y))]
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._held_key = None
        return []

    def _moved(self, before: Pair) -> list[Intent]:
        now, start = self._pointer, self._pressed_at
        if self._dragging:
            return [Intent("drag", now, (now[0] - before[0], now[1] - before[1]))]
        if start is not None and Vector2(now).distance_to(start) > _DRAG_STARTS_AFTER:
            self._dragging = True
            return [Intent("grab", start), *self._moved(start)]
        return [Intent("point", now)]

    def _button(self, event: pygame.Event) -> list[Intent]:
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_RIGHT and down and not self._dragging:
            return [Intent("inspect", self._pointer)]
        if event.button != pygame.BUTTON_LEFT:
            return []
        if down:
            self._pressed_at = self._pointer
            return [Intent("point", self._pointer)]
        kind: Kind = "drop" if self._dragging else "pick"
        self._pressed_at, self._dragging = None, False
        return [Intent(kind, self._pointer)]

    def _key(self, event: pygame.Event) -> list[Intent]:
        repeated, self._held_key = event.key == self._held_key, event.key
        shift = event.mod & pygame.KMOD_SHIFT
        # A held Enter must not race through a turn.
        if repeated and event.key not in _REPEATING and event.unicode not in ("+", "=", "-"):
            return []
        if event.key in _ARROWS:
            return [Intent("pan" if shift else "navigate", by=_ARROWS[event.key])]
        if event.key == pygame.K_TAB:
            return [Intent("cycle", by=(-1 if shift else 1, 0))]
        if event.key in _KEYS:
            return [_KEYS[event.key]]
        # Windows reports AltGr, which types letters, as Ctrl with Alt.
        command = (
            event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
        )
        if command and event.key in _SHORTCUTS:
            return [Intent(_SHORTCUTS[event.key])]
        character = event.unicode.lower()
        return [_CHARACTERS.get(character, Intent("key", key=character))] if character else []
