"""Which chord gives which command."""

from collections.abc import Mapping, Sequence
from typing import Literal

import pygame

from game.ui.chords import CTRL, is_character, name_of

# These cannot be changed or taken, so no choice of keys locks a player out.
FIXED = {
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "tab": "next",
    "shift+tab": "previous",
    "return": "confirm",
    "shift+return": "inspect",
    "ctrl+return": "main",
    "escape": "back",
    "f11": "full_screen",
    "alt+return": "full_screen",
    "ctrl+shift+z": "redo",
    "delete": "remove",
    "backspace": "erase",
    "ctrl+s": "save",
    "ctrl+c": "copy",
    "ctrl+v": "paste",
}
# The commands that a player may give a key to, and their usual ones.
GENERAL = {
    "up": "",
    "down": "",
    "left": "",
    "right": "",
    "next": "",
    "previous": "",
    "confirm": "space",
    "main": "",
    "back": "",
    "inspect": "z",
    "zoom_in": "page up",
    "zoom_out": "page down",
}
AT_THE_TABLE = {
    "end_turn": "e",
    "hint": "h",
    "undo": "ctrl+z",
    "redo": "ctrl+y",
    "more": "+",
    "less": "-",
    "frame": "f",
    "overview": "o",
    "log": "l",
    "help": "?",
    "menu": "f10",
}
USUAL = GENERAL | AT_THE_TABLE

Refusal = Literal["fixed", "digit", "unknown"]


def refusal(chord: str) -> Refusal | None:
    """Why no command may be given this key."""
    if chord in FIXED:
        return "fixed"
    if chord.isdigit():
        return "digit"
    name = chord.removeprefix(CTRL)
    if is_character(name):
        return None if name == name.lower() else "unknown"
    try:
        return None if name_of(pygame.key.key_code(name)) == name else "unknown"
    except ValueError:
        return "unknown"


class Bindings:
    def __init__(self, wanted: Mapping[str, str] = {}) -> None:
        """A wish that is unknown, refused or second in line for its key is passed over."""
        granted: dict[str, str] = {}
        for command, chord in wanted.items():
            if command in USUAL and not (chord and (chord in granted.values() or refusal(chord))):
                granted[command] = chord
        left = {command: "" if key in granted.values() else key for command, key in USUAL.items()}
        self.chords = left | granted
        self._commands = {chord: command for command, chord in self.chords.items() if chord} | FIXED

    @property
    def changes(self) -> dict[str, str]:
        return {command: key for command, key in self.chords.items() if key != USUAL[command]}

    def command(self, chord: str) -> str:
        return self._commands.get(chord, "")

    def preferred(self, readings: Sequence[str]) -> str:
        """Of a key's readings, the first that has a command, or else the usual one."""
        return next((chord for chord in readings if chord in self._commands), readings[-1])

    def chords_for(self, command: str) -> list[str]:
        """The player's own first, then the fixed one."""
        return [chord for chord, given in self._commands.items() if given == command]

    def claims(self, chord: str) -> bool:
        """Whether a button with this letter must do without it.

        The table's usual letters are shared: H is Hint there, and Help on the title screen.
        """
        command = self.command(chord)
        return bool(command) and AT_THE_TABLE.get(command) != chord

    def rebound(self, command: str, chord: str) -> "Bindings":
        """A command that had the key gets this one's old key in exchange."""
        exchange = {other: self.chords[command]} if (other := self.command(chord)) else {}
        return Bindings(self.chords | exchange | {command: chord})
