"""The names of the keys and buttons for the device in use, and the strip of prompts."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pygame import FRect

from game.content.text import has, say
from game.ui import theme
from game.ui.bindings import USUAL, Bindings
from game.ui.canvas import Canvas
from game.ui.chords import ALT, CTRL, SHIFT, on_a_mac
from game.ui.intents import Device
from game.ui.spots import Spot, Spots

STRIP_HEIGHT = 22
_CAP_HEIGHT = 17
_CAP_STYLE = theme.CAPTION.tinted(theme.IVORY)
_PROMPT_GAP = 18
# The prompts that are not named after their one command.
_COMMANDS = {
    "zoom": ("zoom_in", "zoom_out"),
    "page": ("zoom_in", "zoom_out"),
    "explain": ("inspect",),
}
_SHORTCUTS_SHOWN = ("hint", "undo", "menu")


def modifier_name(modifier: str) -> str:
    return say(f"controls.modifier.{'mac' if on_a_mac() else 'usual'}.{modifier.rstrip('+')}")


def chord_name(chord: str) -> str:
    if has(key := f"controls.key.{chord}"):
        return say(key)
    for modifier in (CTRL, ALT, SHIFT):
        if chord.startswith(modifier):
            rest = chord_name(chord.removeprefix(modifier))
            return say("controls.with_modifier", modifier=modifier_name(modifier), key=rest)
    return chord.title()


def cap_width(canvas: Canvas, name: str) -> float:
    return max(canvas.width_of(name, _CAP_STYLE) + 8, _CAP_HEIGHT - 2)


def draw_cap(canvas: Canvas, name: str, left: float, middle: float) -> FRect:
    cap = FRect(left, middle - _CAP_HEIGHT / 2, cap_width(canvas, name), _CAP_HEIGHT)
    canvas.plate(cap, theme.BUTTON, (theme.FAINT,), 4)
    canvas.text(name, _CAP_STYLE, cap.center, "center")
    return cap


@dataclass
class ControlLegend:
    bindings: Bindings = field(default_factory=Bindings)
    # The one last used.
    device: Device = "mouse"

    def key_for(self, command: str, *, typing: bool = False) -> str:
        """Where letters are for `typing`, only a key that types nothing will do."""
        chords = self.bindings.chords_for(command)
        return next((chord_name(chord) for chord in chords if len(chord) > 1 or not typing), "")

    def names(self) -> dict[str, str]:
        """For text that names keys, as in "Press {inspect} to read it"."""
        return {command: self.key_for(command) or say("controls.no_key") for command in USUAL}

    def shortcut(self, spot: Spot) -> str:
        """What works a spot wherever the focus is."""
        if self.device == "controller":
            key = f"controls.controller.{'main' if spot.main else spot.command}"
            return say(key) if has(key) else ""
        if spot.command:
            return self.key_for(spot.command)
        return "" if self.bindings.claims(spot.hotkey) else spot.hotkey.upper()

    def _prompt_name(self, prompt: str, *, typing: bool) -> str:
        if has(key := f"controls.{self.device}.{prompt}"):
            return say(key)
        if self.device != "keyboard":
            return ""
        keys = (self.key_for(each, typing=typing) for each in _COMMANDS.get(prompt, (prompt,)))
        return " / ".join(filter(None, keys))

    def prompts(self, spots: Spots) -> list[tuple[str, str]]:
        """What to press and what it does, the most needed first."""
        typing = not {"search", "erase"}.isdisjoint(spots.offers)
        named = ((self._prompt_name(prompt, typing=typing), prompt) for prompt in _on_offer(spots))
        return [(name, say(f"controls.prompt.{prompt}")) for name, prompt in named if name]

    def draw_strip(self, canvas: Canvas, strip: FRect, spots: Spots) -> None:
        canvas.fill(strip.inflate(2, 2).move(0, 1), theme.INK)
        left = strip.left + 10
        for name, words in self.prompts(spots):
            needed = cap_width(canvas, name) + 5 + canvas.width_of(words, theme.NOTE)
            if left + needed > strip.right:
                return
            cap = draw_cap(canvas, name, left, strip.centery)
            canvas.text(words, theme.NOTE, (cap.right + 5, strip.centery))
            left += needed + _PROMPT_GAP


def _on_offer(spots: Spots) -> Iterator[str]:
    yield from ("move", "confirm", "back", "step")
    if spots.main and spots.main.action:
        yield "main"
    if spots.hot and spots.hot.inspect:
        yield "inspect"
    elif spots.keyboard and "erase" not in spots.offers and spots.explanations():
        yield "explain"
    yield from (name for name in _SHORTCUTS_SHOWN if (spot := spots.find(name)) and spot.action)
    yield from spots.offers
    if spots.find("page.right"):
        yield "page"
