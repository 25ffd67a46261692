"""Choosing the character that a bot plays."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.content import cast
from game.content.cast import Character
from game.content.text import say
from game.storage.occupant import Occupant
from game.ui import theme, tokens
from game.ui.canvas import Column, split
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog

_ROWS = 2
_GAP = 10
_PORTRAIT = 96
_TRAIT_ROW = 18


def tip_for(occupant: Occupant) -> str:
    character = cast.characters().get(occupant.character)
    if character is None:
        return say("cast.choose")
    figures = ", ".join(
        say("cast.figure", trait=say(f"cast.trait.{trait}"), tenths=round(10 * share))
        for trait, share in character.temperament.items()
    )
    return say("cast.tip", name=character.name, about=character.about, temperament=figures)


class CastingScene(Dialog):
    def __init__(self, stage: Stage, occupant: Occupant, choose: Callable[[str], None]) -> None:
        """`choose` is given a character's key, or nothing to leave it to chance."""
        super().__init__(stage)
        self._occupant, self._choose = occupant, choose

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("cast.title"), (1230, 700))
        anybody = Button("anybody", say("cast.leave_to_chance"), partial(self._choose, ""))
        self.answer_row(ui, column, [anybody])
        characters = list(cast.characters().values())
        height = (column.free.height - _GAP * (_ROWS - 1)) / _ROWS
        shares = [1] * ceil(len(characters) / _ROWS)
        rows = [column.top(height, _GAP) for _ in range(_ROWS)]
        places = [place for row in rows for place in split(row, *shares, gap=_GAP)]
        for character, place in zip(characters, places, strict=False):
            self._draw_character(ui, place, character)

    def _draw_character(self, ui: Widgets, rect: FRect, character: Character) -> None:
        canvas, chosen = ui.canvas, character.key == self._occupant.character
        choose = self.closing(partial(self._choose, character.key))
        lit = ui.spots.add(Spot(f"cast.{character.key}", rect, choose, default=chosen))
        edge = theme.GOLD if lit or chosen else theme.RULE
        canvas.plate(rect, theme.BUTTON if chosen else theme.PANEL, (edge,), 8, 2 if chosen else 1)
        column = Column(rect.inflate(-20, -16))
        face = tokens.cameo(canvas.px(_PORTRAIT), character.portrait, self._occupant.colour)
        canvas.blit(face, column.top(_PORTRAIT, 2).center)
        canvas.label(character.name, theme.HEADING.sized(19), column.top(26, 0), "center")
        for trait, share in reversed(list(character.temperament.items())):
            label, meter = split(column.bottom(_TRAIT_ROW, 0), 1, 1.2, gap=6)
            canvas.label(say(f"cast.trait.{trait}"), theme.LABEL.tinted(theme.MUTED), label)
            ui.meter(meter.inflate(0, -10), share, theme.GILT)
        canvas.block(character.about, theme.BODY.sized(15), column.free, centred=True)
