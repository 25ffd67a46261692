"""Bots play a real game, under captions that can be read from across the aisle."""

from pygame import FRect

from game.content.text import say
from game.gate.open_game import OpenGame
from game.rules.core.events import Event
from game.ui import lettering, theme
from game.ui.canvas import Column, split
from game.ui.intents import Intent
from game.ui.spots import Spots
from game.ui.widgets import Button, Widgets
from scenes.booth.captions import Captions
from scenes.booth.invitation import answer_invitation, draw_invitation
from scenes.booth.navigator import BoothNavigator
from scenes.table.narration import narrate
from scenes.table.scene import TableScene

LONGEST_SHOW_SECONDS = 150
_BAND = 150
_SECONDS_AT_THE_END = 6
_CAPTION = theme.Style("strong", 44)


class AttractScene(TableScene):
    def __init__(self, app: BoothNavigator, game: OpenGame) -> None:
        self._booth, self._seconds_left = app, float(LONGEST_SHOW_SECONDS)
        super().__init__(app, game)
        self.captions = Captions(game.mode, self.animator.words)

    def _hear(self, event: Event, /) -> float:
        return self.captions.follow(event)

    def show_results(self) -> None:
        self._seconds_left = min(self._seconds_left, _SECONDS_AT_THE_END)

    @property
    def moving(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self._booth.show_board()
        else:
            super().update(seconds)

    def handle(self, intent: Intent) -> None:
        answer_invitation(self, intent, self._booth)

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        band = FRect(0, canvas.rect.bottom - _BAND, canvas.rect.width, _BAND)
        super().draw(Widgets(canvas.above(band.top), Spots()))
        canvas.fill(band.inflate(0, 2), theme.INK)
        canvas.rule(band.left, band.right, band.top, theme.GOLD)
        words, invitation = split(band.inflate(-48, -32), 3.2, 1, gap=24)
        size = canvas.pixels(words).size
        canvas.blit(
            lettering.block(self.captions.text, _CAPTION.sized(canvas.px(_CAPTION.size)), size),
            words.center,
        )
        draw_invitation(ui, invitation, self._booth)

    def _message(self) -> str:
        return say(f"menus.mode.{self.game.mode}")

    def _bottom_buttons(self) -> list[Button]:
        return []

    def _draw_panel(self, ui: Widgets, column: Column) -> None:
        narrate(ui, column, self.loop.mode)
