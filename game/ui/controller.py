"""Game controllers, by SDL's mapping: opened as they are plugged in, and read as intents."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from game.ui.intents import DIRECTIONS, REPEATING, Intent, intent_for

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "confirm",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: "inspect",
    pygame.CONTROLLER_BUTTON_Y: "main",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "previous",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "next",
    pygame.CONTROLLER_BUTTON_BACK: "hint",
    pygame.CONTROLLER_BUTTON_START: "menu",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "undo",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "frame",
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "zoom_out",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "zoom_in",
}
_LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
_FULL_TRAVEL = 32767
# A control lets go nearer its rest than it takes hold, so that one at the brink does not chatter.
_TAKES_HOLD, _LETS_GO = 0.55, 0.35
_PAN_TAKES_HOLD = 0.45
# Held for longer than this, a control is stuck or has something lying on it.
_LONGEST_HOLD_SECONDS = 10
# How far a stuck control must be pushed from where it rests, to count again.
_FRESH_PUSH = 0.2
_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.4, 0.12
# At full tilt, in presses of a panning key.
_PAN_STEPS_A_SECOND = 14


class OpenControllers:
    """SDL reports a controller's buttons only while the controller is held open."""

    def __init__(self) -> None:
        self.open: set[Controller] = set()

    def start(self) -> None:
        """SDL then announces the controllers that are already there, as if just plugged in."""
        from pygame._sdl2 import controller  # imported late, as the title must not wait for it

        with suppress(pygame.error):  # a system with no access to controllers still plays
            controller.init()

    def take(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            from pygame._sdl2.controller import Controller

            with suppress(pygame.error):  # pulled out again already
                self.open.add(Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            for gone in [each for each in self.open if not each.attached()]:
                gone.quit()
                self.open.remove(gone)


@dataclass
class _Hold:
    command: str
    repeats_in: float = _FIRST_REPEAT_SECONDS
    age: float = 0
    travel: float = 1


@dataclass
class _Pad:
    """What one controller has held down. Its methods return the command to give now, if any."""

    axes: dict[int, float] = field(default_factory=dict)
    holds: dict[str, _Hold] = field(default_factory=dict)
    # How far each command's stick or trigger leans though nobody is pushing it.
    rests: dict[str, float] = field(default_factory=dict)

    def stick(self, axes: tuple[int, int]) -> Vector2:
        return Vector2([self.axes.get(axis, 0) for axis in axes])

    @property
    def pan(self) -> Vector2:
        """Grows from nothing at the edge of the dead zone."""
        return self.stick(_RIGHT_STICK).move_towards((0, 0), _LETS_GO) / (1 - _LETS_GO)

    def press(self, button: int) -> str:
        command = BUTTONS.get(button, "")
        return self._hold(f"button {button}", command) if command in REPEATING else command

    def release(self, button: int) -> None:
        self._hold(f"button {button}", "")

    def move(self, axis: int, travel: float) -> str:
        self.axes[axis] = travel
        if axis in _TRIGGERS:
            return self._lean(f"trigger {axis}", {_TRIGGERS[axis]: travel})
        if axis in _RIGHT_STICK:
            tilt = max(abs(each) for each in self.stick(_RIGHT_STICK))
            self._lean("right_stick", {"pan": tilt}, _PAN_TAKES_HOLD)
            return ""
        stick = self.stick(_LEFT_STICK)
        return self._lean("stick", {name: stick.dot(way) for name, way in DIRECTIONS.items()})

    def give_up(self, control: str) -> None:
        """Take it to be at rest where it is."""
        hold = self.holds.pop(control)
        if not control.startswith("button"):
            self.rests[hold.command] = hold.travel

    def _lean(self, control: str, travels: dict[str, float], brink: float = _TAKES_HOLD) -> str:
        for command, travel in travels.items():
            self.rests[command] = min(self.rests.get(command, 0), travel)
        held = self.holds.get(control)
        if held and travels[held.command] > _LETS_GO:
            held.travel = travels[held.command]
            return ""
        furthest = max(travels, key=travels.__getitem__)
        pushed = travels[furthest] > max(brink, self.rests[furthest] + _FRESH_PUSH)
        return self._hold(control, furthest if pushed else "", travels[furthest])

    def _hold(self, control: str, command: str, travel: float = 1) -> str:
        self.holds.pop(control, None)
        if command:
            self.holds[control] = _Hold(command, travel=travel)
        return command


class Pads:
    """Any controller may answer at any time; each has its own held buttons and sticks."""

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}

    @property
    def holding(self) -> bool:
        """Something held sends no events, so time must pass for it to act."""
        return any(pad.holds for pad in self._pads.values())

    def let_go(self) -> None:
        """Whatever is still held when the player has turned to something else is not in a hand."""
        for pad in self._pads.values():
            for control in list(pad.holds):
                pad.give_up(control)

    def translate(self, event: pygame.Event) -> list[Intent]:
        command = ""
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                command = self._pad(event).press(event.button)
            case pygame.CONTROLLERBUTTONUP:
                self._pad(event).release(event.button)
            case pygame.CONTROLLERAXISMOTION:
                command = self._pad(event).move(event.axis, event.value / _FULL_TRAVEL)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
            case pygame.WINDOWFOCUSLOST:
                self._pads.clear()
        return [intent_for(command, "controller")] if command else []

    def _pad(self, event: pygame.Event) -> _Pad:
        return self._pads.setdefault(event.instance_id, _Pad())

    def update(self, seconds: float) -> list[Intent]:
        intents = []
        for pad in self._pads.values():
            for control, hold in list(pad.holds.items()):
                hold.age += seconds
                hold.repeats_in -= seconds
                if hold.age > _LONGEST_HOLD_SECONDS:
                    pad.give_up(control)
                elif hold.command == "pan":
                    step = pad.pan * _PAN_STEPS_A_SECOND * seconds
                    intents.append(Intent("pan", by=(step.x, step.y), device="controller"))
                elif hold.repeats_in <= 0:
                    hold.repeats_in = _REPEAT_SECONDS
                    intents.append(intent_for(hold.command, "controller"))
        return intents
