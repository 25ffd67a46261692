"""The player's record: medals, best scores and statistics by mode, and the achievements."""

from collections.abc import Callable, Iterable
from functools import cache

from pygame import FRect

from game.content import modes
from game.content.ladder import SOLO_MODES
from game.content.text import say
from game.presentation.wording import share
from game.resources import MODE_NAMES
from game.session import achievements
from game.session.profile_keeper import WinRecord
from game.storage.profile import Result
from game.ui import access, theme, tokens
from game.ui.canvas import Column, box_at, split
from game.ui.spots import Spot
from game.ui.widgets import Widgets, tabs
from scenes.dialog import Dialog
from scenes.pager import Pager
from scenes.records.honours import difficulty_of, draw_best_scores, draw_medals
from scenes.services import Services

# Achievements across and down a page, by the most that the text is enlarged.
_GRIDS = ((1, (3, 5)), (1.25, (3, 4)), (1.5, (2, 4)))
_ROW, _GAP = 26, 3
_SOLO_VIEWS = ("medals", "scores", "statistics")


def announce(earned: Iterable[str]) -> list[str]:
    """A line for each new achievement."""
    keys = (f"records.achievement.{name}" for name in earned)
    return [say("records.new", name=say(f"{key}.name"), how=say(f"{key}.how")) for key in keys]


@cache
def _sides(mode: str) -> list[str]:
    """The Illuminati that a lone player can be."""
    pack = modes.set_up(mode, {}).pack
    sides: list[str] = (
        pack.illuminati("player") if mode == "servants" else pack.of_kind("illuminati")
    )
    return sides


class RecordsScene(Dialog):
    def __init__(self, app: Services) -> None:
        super().__init__(app.stage)
        app.lobby.record_pars()
        self._records, self._tab, self._view = app.records, app.mode, _SOLO_VIEWS[0]
        scale = access.current().text_scale
        self._across, self._down = next(grid for most, grid in _GRIDS if scale <= most)
        self._pager = Pager("page", self._across * self._down)

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _show(self, view: str) -> None:
        self._view = view

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("records.title"), (1180, 690))
        earned = sum(name in self._records.profile.achievements for name in achievements.ALL)
        labels = {mode: say(f"menus.mode.{mode}") for mode in MODE_NAMES}
        labels["achievements"] = say("records.earned", amount=earned, all=len(achievements.ALL))
        ui.row(column.top(34, 12), tabs(labels, self._tab, self._open, "tab.{}"))
        self.close_button(ui, column)
        if self._tab in SOLO_MODES:
            self._draw_solo(ui, column)
        elif self._tab in MODE_NAMES:
            self._draw_statistics(ui, column)
        else:
            self._draw_achievements(ui, column)

    def _draw_solo(self, ui: Widgets, column: Column) -> None:
        mode, results = self._tab, self._records.profile.results
        views = {view: say(f"records.view.{view}") for view in _SOLO_VIEWS}
        row = box_at(column.top(30, 8).center, (access.room(480), 30))
        ui.row(row, tabs(views, self._view, self._show, "view.{}"))
        if self._view == "medals":
            draw_medals(ui, column, mode, _sides(mode), results)
        elif self._view == "scores":
            draw_best_scores(ui, column, mode, results)
        else:
            self._draw_statistics(ui, column)

    def _draw_statistics(self, ui: Widgets, column: Column) -> None:
        whole = self._records.tallies(self._tab, lambda _: "").get("")
        if whole is None:
            ui.paragraph(column, say("records.no_games"), theme.QUIP.sized(21), centred=True)
            return
        figures = {
            "games": whole.games,
            "wins": whole.wins,
            "share": share(whole.wins / whole.games),
            "streak": whole.best_streak,
            "fastest": whole.fastest or say("records.never"),
        }
        parts = split(column.top(66, 10).inflate(-160, 0), *[1] * len(figures))
        for part, (name, figure) in zip(parts, figures.items(), strict=True):
            number = theme.NUMBER.sized(36).tinted(theme.GILT)
            ui.canvas.text(str(figure), number, (part.centerx, part.top + 20), "center")
            label = say(f"records.figure.{name}")
            ui.canvas.label(label, theme.NOTE.sized(15), Column(part).bottom(26), "center")
        ui.canvas.label(say("records.no_practice"), theme.NOTE, column.bottom(24), "center")
        keys: dict[str, Callable[[Result], str]] = {
            "illuminati": lambda result: result.illuminati,
            "difficulty": difficulty_of,
        }
        for place, (name, key) in zip(split(column.free, 1, 1, gap=40), keys.items(), strict=True):
            _draw_table(ui, Column(place), name, self._records.tallies(self._tab, key))

    def _draw_achievements(self, ui: Widgets, column: Column) -> None:
        shown = self._pager.shown(achievements.ALL)
        self._pager.draw(ui, box_at(column.bottom(30).center, (300, 30)))
        height, shares = column.free.height / self._down - 6, [1] * self._across
        places = [p for _ in range(self._down) for p in split(column.top(height), *shares)]
        for name, place in zip(shown, places, strict=False):
            self._draw_achievement(ui, place, name)

    def _draw_achievement(self, ui: Widgets, rect: FRect, name: str) -> None:
        canvas, profile = ui.canvas, self._records.profile
        day, key = profile.achievements.get(name), f"records.achievement.{name}"
        tip = say("records.earned_on", date=day) if day else say("records.not_earned")
        ui.spots.add(Spot(f"achievement.{name}", rect, tip=tip))
        canvas.plate(
            rect, theme.BUTTON if day else theme.PANEL, (theme.GOLD if day else theme.RULE,)
        )
        paint = (
            (theme.DARK_GOLD, theme.LIGHT_GOLD, theme.IVORY)
            if day
            else (theme.INK, theme.RULE, theme.FAINT)
        )
        badge = tokens.badge(canvas.px(54), f"icons/{'trophy' if day else 'hourglass'}", *paint)
        canvas.blit(badge, (rect.left + 36, rect.centery))
        column = Column(FRect(rect.left + 72, rect.top + 6, rect.width - 82, rect.height - 10))
        head = column.top(access.room(22, 0.75), 1)
        if name in achievements.OVER_TIME and not day:
            count, need = achievements.OVER_TIME[name]
            head.width -= canvas.text(
                f"{count(profile)}/{need}", theme.LABEL, head.midright, "midright"
            ).width
        style = theme.LABEL.sized(18).tinted(theme.LIGHT_GOLD if day else theme.IVORY)
        canvas.label(say(f"{key}.name"), style, head)
        ui.paragraph(column, say(f"{key}.how"), theme.NOTE.sized(14))


def _draw_table(ui: Widgets, column: Column, name: str, records: dict[str, WinRecord]) -> None:
    ui.heading(column, say(f"records.by.{name}"), theme.SECTION.sized(16))
    room = int(column.free.height // (_ROW + _GAP))
    for label, record in sorted(records.items(), key=lambda each: -each[1].games)[:room]:
        words, meter, figures = split(column.top(_ROW, _GAP), 2.2, 1.6, 1.5, gap=12)
        ui.canvas.label(label, theme.BODY.sized(16), words)
        ui.meter(meter.inflate(0, -17), record.wins / record.games, theme.GILT)
        text = say("records.won", wins=record.wins, games=record.games)
        ui.canvas.label(text, theme.LABEL.sized(17), figures, "midright")
