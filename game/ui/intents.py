"""Turns device events into intents, so that scenes never see a device."""

from typing import Literal, NamedTuple, get_args

import pygame
from pygame import Vector2

from game.ui import chords
from game.ui.bindings import Bindings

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

LONG_TOUCH = "long_touch"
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
    # The key's name. Where the layout has another script, a letter's is the Latin one on that key.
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


def _is_sideways(wheel: pygame.Event) -> bool:
    """A sideways swipe on a touchpad always drifts a little up or down."""
    return bool(abs(wheel.precise_x) > abs(wheel.precise_y))


class IntentTranslator:
    """Remembers what is held down, to tell a click from a drag and a press from its repeats."""

    def __init__(self) -> None:
        self._pressed_at: Pair | None = None
        self._dragging = False
        self._pointer: Pair = (0, 0)
        self._held_key: int | None = None
        # How long a finger has rested where it came down.
        self._touched_for: float | None = None
        self._next_press_unreported = False

    @property
    def holding(self) -> bool:
        return self._touched_for is not None

    def update(self, seconds: float) -> list[Intent]:
        """A long touch stands for the right button."""
        if self._touched_for is None:
            return []
        self._touched_for += seconds
        if self._touched_for < _LONG_TOUCH_SECONDS:
            return []
        self.let_go()
        return [Intent("inspect", self._pointer, command=LONG_TOUCH)]

    def let_go(self) -> None:
        """Forget a press, so that neither its dragging nor its release does anything."""
        self._pressed_at, self._dragging, self._touched_for = None, False, None

    def resume(self) -> None:
        """If SDL has missed a release meanwhile, it reports only the end of the next click."""
        believed, actual = pygame.mouse.get_pressed(), pygame.mouse.get_pressed(desktop=True)
        self._next_press_unreported = believed[0] and not actual[0]

    def translate(self, event: pygame.Event, scale: Pair, bindings: Bindings) -> list[Intent]:
        """`scale` is the pointer's points to a unit of the layout, across and down."""
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                before = self._pointer
                self._pointer = (event.pos[0] / scale[0], event.pos[1] / scale[1])
                if event.type == pygame.MOUSEMOTION:
                    return self._moved(before)
                return self._button(event)
            # SDL adds up fine scrolling, and `y` is 0 until that makes a whole notch.
            case pygame.MOUSEWHEEL if event.y and not _is_sideways(event):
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
        pressed = self._pressed_at is not None or self._next_press_unreported
        self._next_press_unreported = False
        kind: Kind = "drop" if self._dragging else "pick"
        self.let_go()
        return [Intent(kind, self._pointer)] if pressed else []

    def _key(self, event: pygame.Event, bindings: Bindings) -> list[Intent]:
        repeated, self._held_key = event.key == self._held_key, event.key
        readings = chords.readings(event)
        if not readings:
            return []
        chord = bindings.preferred(readings)
        # Many keyboards have + over =, where it would need Shift.
        command = bindings.command(chord) or bindings.command("+" if chord == "=" else "")
        if repeated and command not in REPEATING:
            return []
        typed = readings[0] if len(readings[0]) == 1 else _TYPED.get(chord, "")
        intent = intent_for(command, "keyboard")._replace(key=typed, chord=chord)
        if intent.kind == "shortcut" and typed and not bindings.claims(chord):
            return [intent._replace(kind="key")]
        if intent.kind == "navigate" and event.mod & pygame.KMOD_SHIFT:
            return [intent._replace(kind="pan")]
        return [intent]
