"""The lobby of a saved game, which shows whose phones are back."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.text import say
from game.errors import BadInputError
from game.gate.open_game import OpenGame
from game.phones.hosting import Hosting, restored_room
from game.storage.kept_room import KeptRoom
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets
from scenes.navigator import Navigator
from scenes.phones.lobby import LobbyScene
from scenes.question import QuestionScene


class ReunionScene(LobbyScene):
    def __init__(self, app: Navigator, hosting: Hosting, game: OpenGame) -> None:
        super().__init__(app, hosting)
        self.game = game

    def note_change(self) -> None:
        """A new phone's token is saved at once, in case the game is left from here."""
        super().note_change()
        if self.game.room:  # at the port that the others still know
            self.game.keep_room(replace(self.hosting.kept_room, port=self.game.room.port))

    def back(self) -> None:
        self.app.show_title()

    def _go_on(self) -> None:
        self.hosting.begin(self.game)
        self.app.show_table(self.game, resumed=True)

    def title(self) -> str:
        return say("lobby.reunion.title")

    def note(self) -> str:
        missing = set(self.room.seats) - self.room.present
        return say(f"lobby.reunion.{'missing' if missing else 'all'}")

    def busy_port_note(self) -> str:
        return say("lobby.reunion.busy_port", busy=self.hosting.busy_port)

    def onward_buttons(self) -> list[Button]:
        label = say("lobby.reunion.go_on")
        return [Button("continue", label, self._go_on, hotkey="c", primary=True)]

    def draw_seats(self, ui: Widgets, column: Column) -> None:
        occupants = self.game.hot_seat.occupants
        for seat, row in enumerate(self.rows(column, len(occupants))):
            self._draw_standing(ui, self.draw_sitter(ui, row, seat, occupants[seat]), seat)

    def _standing(self, seat: int) -> str:
        if seat not in self.room.seats:
            return "bot" if self.game.hot_seat.occupants[seat].bot else "screen"
        if seat in self.room.present:
            return "back"
        return "awaited" if seat in self.room.guests else "free"

    def _draw_standing(self, ui: Widgets, rect: FRect, seat: int) -> None:
        words, control = split(rect, 1.6, 1)
        standing, who = self._standing(seat), self.game.hot_seat.occupants[seat].name
        colour = {"back": theme.GREEN, "free": theme.LIGHT_GOLD}.get(standing, theme.MUTED)
        ui.canvas.label(
            say(f"lobby.reunion.standing.{standing}"), theme.NUMBER.tinted(colour), words
        )
        if seat in self.room.guests:
            label, tip = say("lobby.reunion.new_phone"), say("lobby.reunion.new_phone_tip", who=who)
            ui.button(
                control, Button(f"new_phone.{seat}", label, partial(self.room.dismiss, seat), tip)
            )


def reunite(app: Navigator, game: OpenGame, kept: KeptRoom) -> None:
    """A game whose room cannot open may still go on without phones."""

    def play_at_the_screen() -> None:
        game.keep_room(replace(kept, phones=()))
        app.show_table(game, resumed=True)

    try:
        hosting = app.open_room(restored_room(kept, game.hot_seat.occupants), kept.port)
    except BadInputError as error:
        title, text = (
            say("lobby.cannot_listen.title"),
            say("lobby.cannot_listen.text", problem=error),
        )
        answer = Button(
            "at_the_screen", say("lobby.cannot_listen.at_the_screen"), play_at_the_screen
        )
        app.show_title()
        app.stage.push(QuestionScene(app.stage, title, text, [answer]))
    else:
        app.stage.show(ReunionScene(app, hosting, game))
