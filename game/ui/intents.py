"""Turns device events into intents, so that scenes never see a device."""

from typing import Literal, NamedTuple, get_args

import pygame
from pygame import Vector2

from game.ui.bindings import Bindings, chord_of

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
    "shortcut",
    "full_screen",
    "remove",
    "save",
    "copy",
    "paste",
    "undo",
    "redo",
]
Device = Literal["mouse", "keyboard", "controller"]
Pair = tuple[float, float]

_DRAG_STARTS_AFTER = 8
_LONG_TOUCH_SECONDS = 0.5


class Intent(NamedTuple):
    kind: Kind
    # Where the pointer is, in layout units; None for an intent that comes from a key.
    at: Pair | None = None
    by: Pair = (0, 0)
    # What it would type, for a scene with a text field.
    key: str = ""
    # What its key or button stands for, if anything.
    command: str = ""
    # The key's name, for the screen that rebinds keys.
    chord: str = ""
    device: Device = "mouse"


DIRECTIONS: dict[str, Pair] = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
# A held Enter must not race through a turn, so only these repeat.
REPEATING = {*DIRECTIONS, "next", "previous", "zoom_in", "zoom_out", "more", "less", "erase"}
_COMMANDS = {
    **{name: Intent("navigate", by=way) for name, way in DIRECTIONS.items()},
    **{kind: Intent(kind) for kind in get_args(Kind)},
    "next": Intent("cycle", by=(1, 0)),
    "previous": Intent("cycle", by=(-1, 0)),
    "zoom_in": Intent("zoom", by=(0, 1)),
    "zoom_out": Intent("zoom", by=(0, -1)),
    # As a kind of confirming, it is held back wherever Enter would be too hasty.
    "main": Intent("confirm"),
}
_TYPED = {"space": " ", "backspace": "erase"}


def intent_for(command: str, device: Device) -> Intent:
    """A command with no intent of its own is a shortcut to a spot."""
    return _COMMANDS.get(command, Intent("shortcut"))._replace(command=command, device=device)


class Translator:
    """Remembers what is held down, to tell a click from a drag and a press from its repeats."""

    def __init__(self) -> None:
        self._pressed_at: Pair | None = None
        self._dragging = False
        self._pointer: Pair = (0, 0)
        self._held_key: int | None = None
        # How long a finger has rested where it came down.
        self._touched_for: float | None = None

    @property
    def holding(self) -> bool:
        return self._touched_for is not None and self._touched_for < _LONG_TOUCH_SECONDS

    def update(self, seconds: float) -> list[Intent]:
        """A long touch stands for the right button."""
        if self._touched_for is None or not self.holding:
            return []
        self._touched_for += seconds
        if self.holding:
            return []
        self._pressed_at = None
        return [Intent("inspect", self._pointer)]

    def translate(self, event: pygame.Event, scale: float, bindings: Bindings) -> list[Intent]:
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                before, self._pointer = self._pointer, (event.pos[0] / scale, event.pos[1] / scale)
                if event.type == pygame.MOUSEMOTION:
                    return self._moved(before)
                return self._button(event)
            case pygame.MOUSEWHEEL:
                return [Intent("zoom", self._pointer, (0, event.y))]
            case pygame.KEYDOWN:
                return self._key(event, bindings)
            case pygame.KEYUP:
                self._held_key = None
        return []

    def _moved(self, before: Pair) -> list[Intent]:
        now, start = self._pointer, self._pressed_at
        if self._dragging:
            return [Intent("drag", now, (now[0] - before[0], now[1] - before[1]))]
        if start is not None and Vector2(now).distance_to(start) > _DRAG_STARTS_AFTER:
            self._dragging, self._touched_for = True, None
            return [Intent("grab", start), *self._moved(start)]
        return [Intent("point", now)]

    def _button(self, event: pygame.Event) -> list[Intent]:
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_RIGHT and down and not self._dragging:
            return [Intent("inspect", self._pointer)]
        if event.button == pygame.BUTTON_X1 and down:
            return [Intent("back")]
        if event.button != pygame.BUTTON_LEFT:
            return []
        if down:
            self._pressed_at = self._pointer
            self._touched_for = 0 if event.dict.get("touch") else None
            return [Intent("point", self._pointer)]
        spent = self._touched_for is not None and not self.holding
        kind: Kind = "drop" if self._dragging else "pick"
        self._pressed_at, self._dragging, self._touched_for = None, False, None
        return [] if spent else [Intent(kind, self._pointer)]

    def _key(self, event: pygame.Event, bindings: Bindings) -> list[Intent]:
        repeated, self._held_key = event.key == self._held_key, event.key
        chord = chord_of(event)
        # Many keyboards have + over =, where it would need Shift.
        command = bindings.command(chord) or bindings.command("+" if chord == "=" else "")
        if not chord or (repeated and command not in REPEATING):
            return []
        typed = chord if len(chord) == 1 else _TYPED.get(chord, "")
        intent = intent_for(command, "keyboard")._replace(key=typed, chord=chord)
        if intent.kind == "shortcut" and typed and not bindings.claims(chord):
            return [intent._replace(kind="key")]
        if intent.kind == "navigate" and event.mod & pygame.KMOD_SHIFT:
            return [intent._replace(kind="pan")]
        return [intent]
