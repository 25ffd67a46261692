"""The key to the colours of the odds, in the side panel while any card shows them."""

from collections.abc import Collection

from game.content.text import say
from game.ui import access, theme
from game.ui.canvas import Column, split
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.marks import Mark
from scenes.table.tags import GRADES, shows_odds

_ROW = 22
_WORD = theme.LABEL.sized(15)


def draw(ui: Widgets, column: Column, marks: Collection[Mark]) -> None:
    odds = [each for each in marks if shows_odds(each.tag)]
    row = access.room(_ROW, 0.5)
    if not odds or column.free.height < 2 * row:
        return
    whole = line = column.top(row, 2)
    for grade, chip in zip(GRADES, split(line, *[1] * len(GRADES), gap=4), strict=True):
        ui.canvas.plate(chip, (theme.INK,), (grade.colour,), 5)
        word = say(f"duel.key.{grade.name}")
        ui.canvas.label(word, _WORD.tinted(grade.colour), chip.inflate(-6, 0), "center")
    if any(each.defended is not None for each in odds):
        line = column.top(row, 2)
        ui.canvas.label(say("duel.key.defended"), _WORD.tinted(theme.MUTED), line, "center")
    least = {f"least_{grade.name}": grade.least for grade in GRADES}
    ui.spots.add(
        Spot("odds.key", whole.union(line), tip=say("duel.key.tip", **least), readout=True)
    )
