"""The first screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Vector2

from game.content.text import say
from game.storage import folder
from game.ui import access, art, theme, tokens
from game.ui.canvas import Canvas, Column, box_at
from game.ui.motion import ease_out
from game.ui.scene import Scene
from game.ui.widgets import Button, Widgets
from scenes.lessons.offer import Offer

if TYPE_CHECKING:
    from scenes.app import App

_ENTRANCE_SECONDS = 1.1
_MENU_WIDTH = 500
_OLDER_GAMES_ACROSS = 3
_PUPPETS = (
    ("pentagon", "#C8472F"),
    ("big-media", "#2C86C7"),
    ("goldfish-fanciers", "#25977A"),
    ("orbital-mind-control-lasers", "#8449C9"),
    ("federal-reserve", "#8E8628"),
    ("boy-sprouts", "#64798C"),
    ("hollywood", "#C2479B"),
)


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._age = _ENTRANCE_SECONDS if access.current().still else 0.0
        self._saved = folder.autosaved_modes()
        self._offer = Offer(app)

    @property
    def moving(self) -> bool:
        return self._age < _ENTRANCE_SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds

    def back(self) -> None:
        """Escape does not quit: it is too easily pressed once too often."""

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        canvas.surface.blit(tokens.felt(canvas.surface.size, (0.3, 0.42)))
        middle = Vector2(canvas.rect.center)
        self._draw_puppeteer(canvas, middle + Vector2(-270, -120))

        column = Column(box_at(middle + Vector2(320, 15), (520, 580)))
        title = theme.BANNER.sized(66)
        canvas.text(say("menus.name"), title, column.top(84).center, "center")
        canvas.text(say("menus.tagline"), theme.QUIP.sized(24), column.top(32, 26).center, "center")
        self._draw_menu(ui, Column(box_at(column.free.center, (_MENU_WIDTH, column.free.height))))
        canvas.label(say("menus.credit"), theme.NOTE, Column(canvas.rect).bottom(40), "center")

    def _draw_menu(self, ui: Widgets, column: Column) -> None:
        """The latest game has a row to itself; older ones share smaller rows under it."""
        latest, *older = self._resumes()
        if self._offer.stands:
            self._offer.draw(ui, column)
        else:
            ui.button(column.top(46, 11), latest)
        for start in range(0, len(older), _OLDER_GAMES_ACROSS):
            ui.row(column.top(32, 11), older[start : start + _OLDER_GAMES_ACROSS])
        for buttons in self._other_rows():
            ui.row(column.top(40, 9) if self._offer.stands else column.top(46, 11), buttons)

    def _resumes(self) -> list[Button]:
        resume = self._app.resume
        buttons = [
            Button(f"continue.{mode}", say(f"menus.title.resume.{mode}"), partial(resume, mode))
            for mode in self._saved
        ]
        if not buttons:
            return [
                Button("continue", say("menus.title.continue"), None, say("menus.title.no_save"))
            ]
        return [buttons[0]._replace(key="continue", hotkey="c", primary=True), *buttons[1:]]

    def _other_rows(self) -> list[list[Button]]:
        app, fresh = self._app, not (self._saved or self._offer.stands)
        lessons, puzzles = (partial(app.show_lessons, shelf) for shelf in ("lessons", "puzzles"))
        return [
            [Button("new", say("menus.title.new"), app.show_setup, "", "n", fresh)],
            [
                Button("lessons", say("menus.title.lessons"), lessons, hotkey="t"),
                Button("puzzles", say("menus.title.puzzles"), puzzles, hotkey="p"),
                Button("daily", say("menus.title.daily"), app.show_daily, hotkey="y"),
            ],
            [
                Button("archive", say("archive.title"), app.show_archive, hotkey="a"),
                Button("records", say("menus.title.records"), app.show_records, hotkey="r"),
            ],
            [
                Button("decks", say("menus.title.decks"), app.show_decks, hotkey="d"),
                Button("library", say("menus.library.title"), app.show_library, hotkey="l"),
            ],
            [
                Button("help", say("menus.help"), app.show_help, hotkey="h"),
                Button("settings", say("menus.settings"), app.show_settings, hotkey="s"),
                Button("quit", say("menus.quit"), app.stage.quit, hotkey="q"),
            ],
        ]

    def _draw_puppeteer(self, canvas: Canvas, hand: Vector2) -> None:
        lowered = ease_out(min(self._age / _ENTRANCE_SECONDS, 1))
        for index, (emblem, colour) in enumerate(_PUPPETS):
            spread = index - len(_PUPPETS) // 2
            ray = Vector2(0, 1).rotate(-spread * 17)
            at = hand + ray * (200 + (150 + 22 * (index % 2)) * lowered)
            for bead in range(178, round(at.distance_to(hand)) - 38, 9):
                canvas.dot(hand + ray * bead, 1.4, theme.GOLD)
            side = canvas.px(84)
            canvas.blit(
                tokens.badge(side, f"emblems/{emblem}", _dusk(colour), theme.GOLD, theme.GILT), at
            )
        canvas.icon("emblems/hidden-hand", 350, hand + Vector2(4, 6), "#00000090")
        canvas.icon("emblems/hidden-hand", 350, hand)


def _dusk(colour: str) -> str:
    return art.shade(colour, theme.INK, 0.55)
