"""Opens a game for several: each Illuminati in turn, with its player, its power and its goal."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content import cast, glossary
from game.content.text import say
from game.content.voices import on_occasion
from game.presentation import introductions
from game.presentation.portraits.by_game import portrait
from game.storage.occupant import Occupant
from game.ui import access, faces, scroll, sound, theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.services import Services
from scenes.table.hotseat.badge import draw_badge

# A seat is on show for a glance at its face, and then for as long as it takes to skim its words.
_GLANCE_SECONDS = 2.0
_WORDS_A_SECOND = 7
_CARD_WIDTH = 460
_BADGE = 96
_SMALL_BADGE = 52
_WORDS = theme.BODY.sized(26)
_TERMS = theme.BODY.sized(19).tinted(theme.MUTED)


class IntroductionScene(Scene):
    def __init__(
        self, app: Services, view: introductions.View, occupants: Sequence[Occupant]
    ) -> None:
        super().__init__()
        self._stage, self._occupants = app.stage, occupants
        self.seats = [introductions.introduction(view, seat) for seat in range(len(occupants))]
        self._faces = [portrait(view.pack, each.illuminati).face for each in self.seats]
        self._common_goal = introductions.common_goal(view)
        self.shown, self._age = 0, 0.0
        self._runs_by_itself = not app.settings.always_wait

    @property
    def moving(self) -> bool:
        return self._runs_by_itself

    @property
    def _seconds(self) -> float:
        seat = self.seats[self.shown]
        character = self._occupants[self.shown].character
        greeting = on_occasion(character, "greeting") if character else ""
        return (
            _GLANCE_SECONDS + len(f"{greeting} {seat.power} {seat.goal}".split()) / _WORDS_A_SECOND
        )

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._runs_by_itself and self._age >= self._seconds:
            self._go_on()

    def handle(self, intent: Intent) -> None:
        if intent.kind == "zoom":  # whoever scrolls is still reading
            self._runs_by_itself = False
        super().handle(intent)

    def back(self) -> None:
        self._stage.pop()

    def _go_on(self) -> None:
        if self.shown + 1 == len(self.seats):
            self.back()
        else:
            self.shown, self._age = self.shown + 1, 0.0
            sound.play("effects", "chips")

    def _hold(self, seat: int) -> None:
        self.shown, self._runs_by_itself = seat, False

    def draw(self, ui: Widgets) -> None:
        ui.felt()
        page = Column(box_at(ui.canvas.rect.center, (1200, 684)))
        ui.heading(page, say("evening.introduction.title"), theme.HEADING.sized(26))
        style = theme.BODY.sized(19).tinted(theme.LIGHT_GOLD)
        ui.paragraph(page, self._common_goal, style, centred=True)
        self._draw_foot(ui, page.bottom(_SMALL_BADGE + 8, 12))
        card, words = split(page.free, _CARD_WIDTH, page.free.width - _CARD_WIDTH, gap=24)
        face = faces.front(self._faces[self.shown], ui.canvas.px(card.width - 20))
        ui.canvas.blit(face, card.center)
        ui.canvas.panel(words)
        self._draw_seat(ui, Column(words.inflate(-48, -32)))

    def _draw_seat(self, ui: Widgets, column: Column) -> None:
        canvas, occupant = ui.canvas, self._occupants[self.shown]
        if self._runs_by_itself:
            ui.meter(column.bottom(5, 8), round(1 - self._age / self._seconds, 2), theme.GILT)
        head = column.top(access.room(_BADGE, 0.4), 10)
        draw_badge(canvas, occupant, _BADGE, head)
        names = Column(split(head, _BADGE, head.width - _BADGE, gap=18)[1])
        who = say("evening.introduction.plays", who=occupant.name)
        style = theme.NUMBER.sized(28).tinted(occupant.colour)
        canvas.label(who, style, names.top(head.height / 2, 0))
        canvas.label(self._faces[self.shown].name, theme.HEADING.sized(28), names.free)
        seat, character = self.seats[self.shown], cast.characters().get(occupant.character)
        greeting = on_occasion(occupant.character, "greeting") if character else ""
        blocks = [
            (
                greeting and say("evening.introduction.greeting", words=greeting),
                _WORDS.tinted(occupant.colour),
            ),
            (character.about if character else "", theme.QUIP.sized(22)),
            (seat.power, _WORDS),
            (seat.goal, _WORDS.tinted(theme.LIGHT_GOLD)),
            *(
                (f"{entry.name}: {entry.meaning}", _TERMS)
                for entry, _, _ in glossary.find(seat.power)
            ),
        ]
        scroll.paragraphs(ui, f"seat.{self.shown}", column, blocks)

    def _draw_foot(self, ui: Widgets, row: FRect) -> None:
        badges, buttons = split(row, 2, 1, gap=24)
        for seat, occupant in enumerate(self._occupants):
            centre = (badges.left + (seat + 0.5) * (_SMALL_BADGE + 18), badges.centery)
            place = box_at(centre, (_SMALL_BADGE, _SMALL_BADGE))
            if seat == self.shown:
                ui.canvas.plate(place.inflate(10, 10), theme.BUTTON_HOT, (theme.GOLD,), 10, 2)
            if ui.spots.add(Spot(f"seat.{seat}", place, partial(self._hold, seat), occupant.name)):
                ui.canvas.outline(place.inflate(10, 10), theme.GOLD, 1)
            draw_badge(ui.canvas, occupant, _SMALL_BADGE, place)
        onward = "play" if self.shown + 1 == len(self.seats) else "next"
        skip = Button("skip", say("evening.introduction.skip"), self.back, hotkey="s")
        go_on = Button("next", say(f"evening.introduction.{onward}"), self._go_on, primary=True)
        ui.row(buttons.inflate(0, -14), [skip, go_on])
