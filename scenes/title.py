"""The first screen."""

from functools import partial

from pygame import Vector2

from game.content.text import say
from game.resources import MODE_NAMES
from game.storage import folder
from game.ui import access, art, theme, tokens
from game.ui.canvas import Canvas, Column, box_at
from game.ui.motion import ease_out
from game.ui.scene import Scene
from game.ui.widgets import Button, Widgets
from scenes.navigator import Navigator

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
    def __init__(self, app: Navigator) -> None:
        super().__init__()
        self._app = app
        self._age = _ENTRANCE_SECONDS if access.current().still else 0.0
        self._saved = folder.autosaved_modes()
        self._offers_lesson = app.is_first_run

    @property
    def moving(self) -> bool:
        return self._age < _ENTRANCE_SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds

    def back(self) -> None:
        """Escape does not quit: it is too easily pressed once too often."""

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        ui.felt()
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
        if self._offers_lesson:
            self._draw_offer(ui, column)
        else:
            ui.button(column.top(46, 11), latest)
        for start in range(0, len(older), _OLDER_GAMES_ACROSS):
            ui.row(column.top(32, 11), older[start : start + _OLDER_GAMES_ACROSS])
        for buttons in self._other_rows():
            ui.row(column.top(40, 9) if self._offers_lesson else column.top(46, 11), buttons)

    def _decline_lesson(self) -> None:
        self._offers_lesson = False
        self._app.end_first_run()

    def _accept_lesson(self) -> None:
        from scenes.lessons.course import begin_lesson  # it brings the rules, which load slowly

        begin_lesson(self._app, MODE_NAMES[0])

    def _draw_offer(self, ui: Widgets, column: Column) -> None:
        text, style = say("lessons.offer.text"), theme.BODY.sized(17)
        box = column.top(ui.canvas.height_of(text, style, column.free.width - 40) + 120, 14)
        ui.canvas.plate(box, theme.PANEL, theme.GILT, 10, 2)
        inside = Column(box.inflate(-40, -24))
        ui.heading(inside, say("lessons.offer.title"), theme.HEADING.sized(22))
        ui.paragraph(inside, text, style, centred=True)
        answers = [
            Button("offer.decline", say("lessons.offer.decline"), self._decline_lesson),
            Button("offer.accept", say("lessons.offer.accept"), self._accept_lesson, primary=True),
        ]
        ui.row(inside.bottom(44), answers)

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
        app, fresh = self._app, not (self._saved or self._offers_lesson)
        return [
            [Button("new", say("menus.title.new"), app.show_setup, "", "n", fresh)],
            [
                app.opener("lessons", say("menus.title.lessons"), "t"),
                app.opener("puzzles", say("menus.title.puzzles"), "p"),
                app.opener("daily", say("menus.title.daily"), "y"),
            ],
            [
                app.opener("archive", say("archive.title"), "a"),
                app.opener("records", say("menus.title.records"), "r"),
            ],
            [
                app.opener("decks", say("menus.title.decks"), "d"),
                app.opener("library", say("menus.library.title"), "l"),
            ],
            [
                app.opener("help", say("menus.help"), "h"),
                app.opener("settings", say("menus.settings"), "s"),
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
