"""The table under a coach: only the thing pointed at can be picked."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.content.lessons import Lesson, Step
from game.content.text import say
from game.gate.coach import Coach
from game.ui import access, theme
from game.ui.canvas import Column
from game.ui.intents import Intent
from game.ui.spots import Action, Spot, Spots
from game.ui.widgets import Button, Widgets
from scenes import terms
from scenes.lessons import spotlight
from scenes.navigator import Navigator
from scenes.table.board_painter import CARD_SPOT, card_of
from scenes.table.loop import TableLoop
from scenes.table.scene import TableScene

NEXT = "coach.next"
NOTE = "coach.note"
_ALWAYS_LIVE = ("leave", "help", "log", "menu", "skip")
# Parts of a layout that a step may light.
_AREAS = ("panel", "status")
# The room that a card's chips and tags take around it.
_ORNAMENTS = (6, 12)
_NOTE_WIDTH = 372
_PADDING = 16
_FOOT = 34
_NOTE_STYLE = theme.BODY.sized(18)


class _Unhurried(TableLoop):
    """No clock or setting changes what is asked."""

    settles = False

    @property
    def counting_down(self) -> bool:
        return False

    @property
    def _stop_always(self) -> bool:
        return False


class CoachedScene(TableScene):
    """Whoever opens it says what follows its last step, and where Leave goes."""

    loop_type = _Unhurried

    def __init__(
        self, app: Navigator, lesson: Lesson, on_end: Callable[[Coach], object], on_leave: Action
    ) -> None:
        self.coach, self._on_end, self._on_leave = Coach(lesson, app.thinker), on_end, on_leave
        self._ended = False
        super().__init__(app, self.coach.game)
        self.spots.lasting_offers = ()

    @property
    def _step(self) -> Step | None:
        """The coach is silent while events play out."""
        return self.coach.step if self.loop.caught_up else None

    @property
    def _ending(self) -> bool:
        return self.loop.caught_up and self.coach.step is None and not self._ended

    @property
    def moving(self) -> bool:
        return self._ending or super().moving

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._ending:
            self._ended = True
            self._on_end(self.coach)

    def back(self) -> None:
        self._app.show_menu(self.game)

    def handle(self, intent: Intent) -> None:
        """There is no dragging, undoing or steering of the view: each could lose the thread."""
        if not self.loop.caught_up and intent.kind == "confirm":
            self.loop.skip()
        elif not self.loop.caught_up and intent.at and intent.kind == "pick":
            spot = self.spots.at(intent.at)
            if spot and spot.action:
                self.activate(spot)
            else:
                self.animator.hurry()
        else:
            super(TableScene, self).handle(intent)

    def activate(self, spot: Spot | None) -> None:
        if spot and spot.action and self._step and spot.key == (self._step.click or NEXT):
            self.coach.advance()
            self.spots.focus_default()
        super().activate(spot)

    def _message(self) -> str:
        return self.coach.lesson.title if self.loop.caught_up else super()._message()

    def _bottom_buttons(self) -> list[Button]:
        skip = [] if self.loop.caught_up else super()._bottom_buttons()
        return [*skip, Button("leave", say("lessons.leave"), self._on_leave)]

    def draw(self, ui: Widgets) -> None:
        super().draw(ui)
        step = self._step
        usual = ui.spots.all
        ui.spots.all = [_under_coach(spot, step) for spot in usual]
        if step is None:
            return
        parties = (CARD_SPOT + card for card in self.loop.marks.beam or ())
        keys = [key for key in (step.click, *step.look, *parties) if key]
        lit = [rect for key in keys if (rect := self.place_of(ui.spots, key))]
        exits = [spot.rect.inflate(-12, -12) for spot in usual if spot.key == "leave"]
        # A button that is out of use must not look as if it were not.
        buttons = (s for s in usual if s.action and self.board.layout.panel.contains(s.rect))
        dead = [spot.rect for spot in buttons if spot.key not in keys]
        spotlight.dim_around(ui.canvas, [*lit, *exits], dead)
        self._draw_note(ui, step, lit)

    def place_of(self, spots: Spots, key: str) -> FRect | None:
        layout, spot = self.board.layout, spots.find(key)
        if spot is None:
            return getattr(layout, key, None) if key in _AREAS else None
        return spot.rect.inflate(_ORNAMENTS) if card_of(spot) else spot.rect

    def _draw_note(self, ui: Widgets, step: Step, lit: list[FRect]) -> None:
        canvas, coach = ui.canvas, self.coach
        text = coach.lesson.note(step)
        width = access.room(_NOTE_WIDTH, 0.6)
        height = canvas.height_of(text, _NOTE_STYLE, width - 2 * _PADDING)
        size = (width, height + _FOOT + 2 * _PADDING + 4)
        cards = [spot.rect for spot in ui.spots.all if card_of(spot)]
        box = spotlight.place_note(size, self.board.layout.tip_area, lit, cards)
        if lit:
            spotlight.point(canvas, box, lit[0])
        canvas.plate(box, theme.PANEL, theme.GILT, 10, 2)
        ui.spots.add(Spot(NOTE, box, readout=True))
        column = Column(box.inflate(-2 * _PADDING, -2 * _PADDING + 6))
        foot = column.bottom(_FOOT)
        terms.paragraph(ui, column, text, _NOTE_STYLE)
        done, steps = coach.steps_done, len(coach.lesson.steps)
        ui.meter(FRect(foot.left, foot.centery - 3, 110, 6), (done + 1) / steps, theme.GILT)
        if step.click:
            how = say("lessons.confirm_it" if ui.spots.keyboard else "lessons.click_it")
            style = theme.LABEL.tinted(theme.LIGHT_GOLD)
            canvas.label(how, style, foot.inflate(-120, 0).move(60, 0), "midright")
        else:
            onward = Button(NEXT, say("lessons.next"), lambda: None, primary=True)
            ui.button(FRect(foot.right - 130, foot.top, 130, foot.height), onward)


def _under_coach(spot: Spot, step: Step | None) -> Spot:
    if step and spot.key == step.click:
        return replace(spot, default=True, main=True, tip="", readout=False)
    if spot.key in _ALWAYS_LIVE:
        return spot
    tip = "" if spot.action else spot.tip
    return replace(spot, action=None, tip=tip, hotkey="", default=False, main=False, readout=True)
