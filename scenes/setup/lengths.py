"""The short, the usual and the long game, each with how long it takes at this table."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content import measured
from game.content.text import say
from game.storage.occupant import Occupant
from game.ui import access, theme
from game.ui.canvas import Column, split
from game.ui.spots import Spot
from game.ui.widgets import Widgets


def draw_lengths(
    ui: Widgets,
    column: Column,
    mode: str,
    occupants: Sequence[Occupant],
    chosen: str,
    choose: Callable[[str], object],
) -> None:
    """`chosen` is a preset, as is what `choose` is given."""
    canvas, bots = ui.canvas, sum(bool(each.bot) for each in occupants)
    for length, preset in measured.PRESETS[mode].items():
        rect, key = column.top(access.room(30, 0.5), 3), "evening.length"
        tip = say(f"{key}.tip", rules=say(f"{key}.{mode}.{length}"))
        hot = ui.spots.add(Spot(f"length.{length}", rect, partial(choose, preset), tip))
        is_chosen = preset == chosen
        fill = ("#5C4A24", "#3A2E16") if is_chosen else theme.BUTTON_HOT if hot else theme.BUTTON
        canvas.plate(rect, fill, (theme.GOLD if is_chosen or hot else theme.RULE,), 6)
        name, figures = split(rect.inflate(-20, -4), 1, 3.2, gap=4)
        canvas.label(say(f"{key}.{length}"), theme.LABEL.sized(18).tinted(theme.LIGHT_GOLD), name)
        estimate = measured.estimate(measured.durations(mode)[preset], len(occupants) - bots, bots)
        words = say(f"{key}.measure", rounds=estimate.rounds, minutes=estimate.minutes)
        canvas.label(words, theme.LABEL.sized(16).tinted(theme.IVORY), figures, "midright")
    column.top(0, 4)
