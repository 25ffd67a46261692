"""The options that change a written rule, each explained in a line."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.content.classic import options as classic
from game.content.text import has, say
from game.rules.inwo.options import SWITCHES, Options
from game.ui import scroll, theme
from game.ui.canvas import Column, split
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog

_ROW = 56


class Setting(NamedTuple):
    name: str
    values: Sequence[object] = (False, True)
    # Why it cannot be changed as the other options stand, as the key of a phrase.
    obstacle: Callable[[Any], str] = lambda _: ""
    # Where the option is a change: the written number that it is added to.
    base: int = 0


# By the key of each one's heading.
Columns = Mapping[str, Sequence[Setting]]

INWO2 = (*map(Setting, SWITCHES), Setting("stoppers"))


def of_inwo_sets(sets: Collection[str], options: Options) -> tuple[Setting, ...]:
    """Those that only an expansion's cards ask about. One that is on can always be switched off."""
    return (Setting("weekend"),) if "assassins" in sets or options.weekend else ()


def of_a_classic_turn(cards_drawn: int) -> tuple[Setting, ...]:
    return (
        Setting("draw_change", classic.DRAW_CHANGES, base=cards_drawn),
        Setting("actions_per_turn", classic.ACTIONS),
        Setting("free_transfers", classic.FREE_TRANSFERS),
        Setting("pass_reward", classic.PASS_REWARDS),
    )


class HouseRules(Dialog):
    def __init__(
        self,
        stage: Stage,
        columns: Columns,
        options: Callable[[], object],
        change: Callable[..., None],
        title: str = "menus.rules.title",
    ) -> None:
        super().__init__(stage)
        self._columns, self._options, self._change = columns, options, change
        self._title = title

    def draw(self, ui: Widgets) -> None:
        rows = max(map(len, self._columns.values()))
        page = self.frame(ui, say(self._title), (610 * len(self._columns), 184 + _ROW * rows))
        self.close_button(ui, page)
        areas = split(page.free, *[1] * len(self._columns), gap=36)
        for area, (heading, settings) in zip(areas, self._columns.items(), strict=True):
            column = Column(area)
            ui.canvas.label(say(f"menus.rules.{heading}"), theme.SECTION, column.top(22, 4))
            scroll.draw(ui, heading, column, partial(self._draw_settings, settings=settings))

    def _draw_settings(self, ui: Widgets, column: Column, settings: Sequence[Setting]) -> None:
        for setting in settings:
            self._draw_setting(ui, column, setting)

    def _draw_setting(self, ui: Widgets, column: Column, setting: Setting) -> None:
        name, canvas, options = setting.name, ui.canvas, self._options()
        key, now = f"menus.rules.{name}", getattr(options, name)
        obstacle = setting.obstacle(options)
        label, control = split(column.top(28, 2), 2, 1)
        style = theme.LABEL.sized(18).tinted(theme.FAINT if obstacle else theme.IVORY)
        canvas.label(say(f"{key}.label"), style, label)
        ui.paragraph(column, say(f"{key}.line"), theme.NOTE)
        word = str(now).casefold()
        words = (f"{key}.{word}", f"menus.rules.{word}", f"{key}.amount", "menus.rules.amount")
        shown = say(next(filter(has, words)), amount=setting.base + now if setting.base else now)
        if obstacle:
            ui.button(control, Button(name, shown, None, say(f"menus.rules.{obstacle}")))
        elif len(setting.values) == 2:
            toggle = partial(self._step, setting, now, 1)
            ui.button(control, Button(name, shown, toggle, chosen=now is True))
        else:
            limits = (
                say("menus.rules.at_first") if now == setting.values[0] else "",
                say("menus.rules.at_last") if now == setting.values[-1] else "",
            )
            ui.cycler(control, name, shown, partial(self._step, setting, now), limits=limits)

    def _step(self, setting: Setting, now: Any, step: int) -> None:
        values = setting.values
        self._change(**{setting.name: values[(values.index(now) + step) % len(values)]})
