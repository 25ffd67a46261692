"""Keys on the screen, for text from a mouse, a finger or a controller."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.spots import Action, Spot
from game.ui.widgets import Button, Widgets

_GAP = 5
_NUMBER_PAD_WIDTH = 330


class ScreenKeyboard:
    def __init__(
        self, write: Callable[[str], object], erase: Action, *, digits: bool = False
    ) -> None:
        self._write, self._erase = write, erase
        self._page = "digits" if digits else "letters"
        self._capital = False
        self._offered_focus = False

    def takes(self, intent: Intent) -> bool:
        """A controller has no card to read here, so that button erases."""
        erasing = intent.device == "controller" and intent.kind == "inspect"
        if erasing:
            self._erase()
        return erasing

    def _press(self, character: str) -> None:
        self._capital = False
        self._write(character)

    def _shift(self) -> None:
        self._capital = not self._capital

    def _turn(self) -> None:
        self._page = "signs" if self._page == "letters" else "letters"

    def draw(self, ui: Widgets, area: FRect, *extras: Button) -> None:
        """`extras` end the bottom row."""
        rows = [row.split() for row in say(f"controls.keys.{self._page}").splitlines()]
        if self._page == "digits":
            area = box_at(area.center, (_NUMBER_PAD_WIDTH, area.height))
        column, height = Column(area), (area.height + _GAP) / (len(rows) + 1) - _GAP
        for row in rows:
            places = split(column.top(height, _GAP), *[1] * len(row), gap=_GAP)
            for rect, character in zip(places, row, strict=True):
                self._draw_key(ui, rect, character)
        ui.row(column.top(height), [*self._bottom_row(), *extras])
        ui.spots.offers.append("erase")
        if not self._offered_focus and ui.legend.device == "controller":
            ui.spots.focus_on(f"key.{rows[len(rows) // 2][0]}")
        self._offered_focus = True

    def _draw_key(self, ui: Widgets, rect: FRect, character: str) -> None:
        # A button's lettering has capitals only.
        typed = character.upper() if self._capital else character
        hot = ui.spots.add(Spot(f"key.{character}", rect, partial(self._press, typed)))
        fill, edge = (theme.BUTTON_HOT, theme.GOLD) if hot else (theme.BUTTON, theme.RULE)
        ui.canvas.plate(rect, fill, (edge,), 5)
        ui.canvas.text(typed, theme.BODY.sized(19), rect.center, "center")

    def _bottom_row(self) -> list[Button]:
        erase = Button("key.erase", say("controls.keys.erase"), self._erase)
        if self._page == "digits":
            return [erase]
        return [
            Button("key.shift", say("controls.keys.shift"), self._shift, chosen=self._capital),
            Button("key.turn", say(f"controls.keys.from_{self._page}"), self._turn),
            Button("key.space", say("controls.keys.space"), partial(self._press, " ")),
            erase,
        ]
