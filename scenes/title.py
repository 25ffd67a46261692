"""The first screen."""

from functools import partial
from math import ceil

from pygame import FRect, Vector2

from game.campaign.glance import has_run_in_progress
from game.content.text import say
from game.resources import MODE_NAMES
from game.storage import folder
from game.ui import access, art, scroll, theme, tokens
from game.ui.canvas import Canvas, Column, box_at
from game.ui.motion import ease_out
from game.ui.scene import Scene
from game.ui.widgets import Button, Widgets
from scenes.more import MoreScene
from scenes.navigator import Navigator

_ENTRANCE_SECONDS = 1.1
_MENU_WIDTH = 500
_HEAD_HEIGHT = 148
_RESUME_ROWS = 2
# Each game's spot and key, and its modes for one and for several.
_GAMES = (("new", "n", ("servants", "classic")), ("new.inwo", "i", ("solitaire", "inwo")))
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
        self._saved = folder.autosaved_slots()
        self._across = max(ceil(len(self._saved) / _RESUME_ROWS), 2)
        self._in_a_run = has_run_in_progress()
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

        column = Column(box_at(middle + Vector2(320, 12), (520, 616)))
        spare = (
            column.free.height - _HEAD_HEIGHT - scroll.height_of(ui, self._draw_menu, _MENU_WIDTH)
        )
        column.top(max(spare / 2, 0), 0)  # which keeps the menu near the middle
        head = Column(column.top(_HEAD_HEIGHT, 0))
        title = theme.BANNER.sized(66)
        canvas.text(say("menus.name"), title, head.top(84).center, "center")
        canvas.text(say("menus.tagline"), theme.QUIP.sized(24), head.top(32).center, "center")
        menu = Column(box_at(column.free.center, (_MENU_WIDTH, column.free.height)))
        self._draw_menu(ui, menu, brief=spare < 0)
        self._draw_corner(ui)
        canvas.label(say("menus.credit"), theme.NOTE, Column(canvas.rect).bottom(40), "center")

    def _draw_menu(self, ui: Widgets, column: Column, *, brief: bool = False) -> None:
        """One thing leads: the first lesson for a newcomer, and after that the campaign."""
        app, resumes = self._app, self._resumes()
        if self._offers_lesson:
            self._draw_offer(ui, _lead_box(ui, column, "lessons.offer", brief=brief))
            ui.button(column.top(46, 10), self._campaign_button())
        else:
            inside = _lead_box(ui, column, "menus.title.campaign", brief=brief)
            leads = self._in_a_run or not resumes
            ui.button(inside.bottom(44), self._campaign_button()._replace(primary=leads))
        for start in range(0, len(resumes), self._across):
            ui.row(column.top(38, 10), resumes[start : start + self._across])
        ui.row(column.top(46, 4), [self._game_button(*game) for game in _GAMES])
        ui.row(column.top(30, 4), [self._ranked_button(solo) for _, _, (solo, _) in _GAMES])
        ui.row(column.top(30, 14), [self._as_written_button(solo) for _, _, (solo, _) in _GAMES])
        more = Button("more", say("menus.title.more"), self._show_more, say("menus.title.more_tip"))
        daily = app.opener("daily", say("menus.title.daily"), "y")
        ui.row(column.top(34), [daily, more._replace(hotkey="m")])

    def _draw_corner(self, ui: Widgets) -> None:
        settings = self._app.opener("settings", "", "s")
        buttons = [
            settings._replace(tip=say("menus.settings"), icon="settings"),
            Button("quit", "", self._app.stage.quit, say("menus.quit"), "q", icon="close"),
        ]
        ui.row(FRect(ui.canvas.rect.right - 106, 16, 90, 42), buttons)

    def _show_more(self) -> None:
        self._app.stage.push(MoreScene(self._app))

    def _campaign_button(self) -> Button:
        label = say(f"menus.title.campaign.{'resume' if self._in_a_run else 'begin'}")
        return Button("campaign", label, self._app.show_campaign, hotkey="g")

    def _game_button(self, key: str, hotkey: str, modes: tuple[str, str]) -> Button:
        """It opens the set-up for one player, unless that for several was the last in use."""
        mode = self._app.mode if self._app.mode in modes else modes[0]
        words = f"menus.title.game.{modes[1]}"
        show = partial(self._app.show_setup, mode)
        return Button(key, say(f"{words}.name"), show, say(f"{words}.tip"), hotkey)

    def _ranked_button(self, mode: str) -> Button:
        words, show = f"menus.title.ranked.{mode}", partial(self._app.show_setup, mode)
        return Button(f"ranked.{mode}", say(f"{words}.name"), show, say(f"{words}.tip"))

    def _as_written_button(self, mode: str) -> Button:
        words, deal = f"menus.title.as_written.{mode}", partial(self._app.deal_as_written, mode)
        return Button(f"as_written.{mode}", say(f"{words}.name"), deal, say(f"{words}.tip"))

    def _decline_lesson(self) -> None:
        self._offers_lesson = False
        self._app.end_first_run()

    def _accept_lesson(self) -> None:
        from scenes.lessons.course import begin_lesson  # it brings the rules, which load slowly

        begin_lesson(self._app, MODE_NAMES[0])

    def _draw_offer(self, ui: Widgets, inside: Column) -> None:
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
        if buttons:
            buttons[0] = buttons[0]._replace(key="continue", hotkey="c", primary=not self._in_a_run)
        return buttons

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


def _lead_box(ui: Widgets, column: Column, key: str, *, brief: bool) -> Column:
    """With a key's `title` and, unless brief, its `text`. Returns the room for its buttons."""
    text, style = say(f"{key}.text"), theme.BODY.sized(17)
    text_height = 0 if brief else ui.canvas.height_of(text, style, column.free.width - 40)
    box = column.top(text_height + 132, 18)
    ui.canvas.plate(box, theme.PANEL, theme.GILT, 10, 2)
    inside = Column(box.inflate(-40, -28))
    ui.heading(inside, say(f"{key}.title"), theme.HEADING.sized(22))
    if not brief:
        ui.paragraph(inside, text, style, centred=True)
    return inside


def _dusk(colour: str) -> str:
    return art.shade(colour, theme.INK, 0.55)
