"""The lobby of a new game. Its seats and options are those of the set-up that opened it."""

from functools import partial
from typing import Protocol

from pygame import FRect

from game.content.modes import Setup
from game.content.text import say
from game.phones.hosting import Hosting
from game.session.seating import STRENGTHS, USUAL_BOT, before_the_deal
from game.storage.occupant import Occupant
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.spots import Action, Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.navigator import Navigator
from scenes.phones.lobby import LobbyScene
from scenes.question import QuestionScene
from scenes.setup import casting

_PLAYERS = ("phone", "screen", *STRENGTHS)


class Seating(Protocol):
    """A set-up for several, as its lobby needs it."""

    occupants: list[Occupant]

    @property
    def mode(self) -> str: ...
    @property
    def seats(self) -> range: ...
    def newcomer(self, replacing: int | None = None) -> Occupant: ...
    def add_seat(self) -> None: ...
    def remove_seat(self, seat: int) -> None: ...
    def alter(self, seat: int, **changes: str) -> None: ...
    def ask_for_name(self, seat: int, then: Action | None = None) -> None: ...
    def ask_for_character(self, seat: int, then: Action | None = None) -> None: ...
    def draw_side(self, ui: Widgets, rect: FRect, seat: int, tip: str = "") -> None: ...
    def about_side(self, seat: int) -> str: ...
    def draw_game_options(self, ui: Widgets, column: Column) -> None: ...
    def checked_setup(self) -> Setup | None: ...


class OptionsScene(Dialog):
    def __init__(self, stage: Stage, seating: Seating) -> None:
        super().__init__(stage)
        self._seating = seating

    def draw(self, ui: Widgets) -> None:
        title = say("menus.setup.options")
        self.close_button(ui, self.frame_around(ui, title, 480, self._seating.draw_game_options))


class GatheringScene(LobbyScene):
    def __init__(self, app: Navigator, hosting: Hosting, seating: Seating) -> None:
        super().__init__(app, hosting)
        self._seating = seating
        # Those that a phone has or may take. The others are at the screen, or bots'.
        self._for_phones = set(range(len(seating.occupants)))
        self._arrange()

    def _arrange(self) -> None:
        """While the table has room, a further guest finds a seat that was not there before."""
        occupants, seats = self._seating.occupants[:], set(self._for_phones)
        if seats <= self.room.guests.keys() and self._can_grow:
            seats.add(len(occupants))
            occupants.append(self._seating.newcomer())
        if (occupants, sorted(seats)) != (self.room.occupants, self.room.seats):
            self.room.arrange(occupants, seats)

    @property
    def _can_grow(self) -> bool:
        return len(self._seating.occupants) < self._seating.seats[-1]

    def note_change(self) -> None:
        super().note_change()
        if len(self._seating.occupants) in self.room.guests:
            self._for_phones.add(len(self._seating.occupants))
            self._seating.add_seat()
        for seat, guest in self.room.guests.items():
            self._seating.alter(seat, name=guest.name, bot="")
        self._arrange()

    # What the host may change.

    def _add_seat(self) -> None:
        self._for_phones.add(len(self._seating.occupants))
        self._seating.add_seat()
        self._arrange()

    def _remove_seat(self, seat: int) -> None:
        self._for_phones = {each - (each > seat) for each in self._for_phones - {seat}}
        self._seating.remove_seat(seat)
        self.room.remove_seat(seat)
        self._arrange()

    def _dismiss(self, seat: int) -> None:
        self.room.dismiss(seat)
        self._seating.alter(seat, name=self._seating.newcomer(seat).name)
        self._arrange()

    def _player(self, seat: int) -> str:
        bot = self._seating.occupants[seat].bot
        return "phone" if seat in self._for_phones else bot or "screen"

    def _step_player(self, seat: int, step: int) -> None:
        now = self._player(seat)
        player = _PLAYERS[(_PLAYERS.index(now) + step) % len(_PLAYERS)]
        (self._for_phones.add if player == "phone" else self._for_phones.discard)(seat)
        self._seating.alter(seat, bot=player if player in STRENGTHS else "")
        self._arrange()

    # The ways out.

    def back(self) -> None:
        if not self.room.guests:
            self._leave()
            return
        title, text = say("lobby.leave.title"), say("lobby.leave.text")
        agree = Button("leave", say("lobby.leave.agree"), self._leave)
        self.app.stage.push(QuestionScene(self.app.stage, title, text, [agree]))

    def _leave(self) -> None:
        for seat in list(self.room.guests):
            self._dismiss(seat)
        self.app.close_room()
        self.app.stage.pop()

    def _begin(self) -> None:
        seating = self._seating
        if (setup := seating.checked_setup()) is None:
            return
        for seat in sorted(self._for_phones - self.room.guests.keys()):
            if not seating.occupants[seat].bot:  # it may bear the name of a friend who is not here
                seating.alter(seat, name=seating.newcomer(seat).name, bot=USUAL_BOT)
        self.room.arrange(seating.occupants, self.room.guests)
        self.app.deal_for_phones(setup, seating.occupants)

    # The picture.

    def title(self) -> str:
        return say(f"menus.mode.{self._seating.mode}")

    def note(self) -> str:
        has_open_seats = self._for_phones - self.room.guests.keys()
        return say(f"lobby.note.{'open' if has_open_seats else 'ready'}")

    def onward_buttons(self) -> list[Button]:
        stage, ready = self.app.stage, bool(self.room.guests)
        options = partial(stage.push, OptionsScene(stage, self._seating))
        begin, tip = (self._begin, "") if ready else (None, say("lobby.nobody_yet"))
        return [
            Button("options", say("menus.setup.options"), options, hotkey="o"),
            Button("begin", say("menus.setup.begin"), begin, tip, "b", primary=True),
        ]

    def draw_seats(self, ui: Widgets, column: Column) -> None:
        count = len(self._seating.occupants)
        rows = self.rows(column, count + self._can_grow)
        for seat in range(count):
            self._draw_seat(ui, rows[seat], seat)
        if self._can_grow:
            add = Button("add_seat", say("menus.setup.classic.add"), self._add_seat, hotkey="a")
            ui.button(box_at(rows[-1].center, (250, 36)), add)

    def _offer_changes(self, ui: Widgets, sitter: FRect, seat: int) -> None:
        """A bot's badge leads to the cast, and the rest to typing a name."""
        seating, spots, name = self._seating, [], sitter
        if (occupant := seating.occupants[seat]).bot:
            badge, name = split(sitter, 1, 3.3, gap=0)
            choose = partial(seating.ask_for_character, seat, self._arrange)
            spots.append(Spot(f"character.{seat}", badge, choose, casting.tip_for(occupant)))
        rename = partial(seating.ask_for_name, seat, self._arrange)
        spots.append(Spot(f"name.{seat}", name, rename, say("menus.setup.classic.name")))
        for spot in spots:
            if ui.spots.add(spot):
                ui.canvas.outline(spot.rect, theme.GOLD, 1)

    def _draw_seat(self, ui: Widgets, row: FRect, seat: int) -> None:
        seating, player = self._seating, self._player(seat)
        is_open = player == "phone" and seat not in self.room.guests
        sitter = None if is_open else before_the_deal(seating.occupants[seat])
        rest = self.draw_sitter(ui, row, seat, sitter)
        if player != "phone":
            self._offer_changes(ui, FRect(row.topleft, (rest.left - row.left - 6, row.h)), seat)
        who, side, remove = split(rest, 185, 245, rest.height, gap=8)
        if seat in self.room.guests:
            here = seat in self.room.present
            status = say(f"lobby.{'joined' if here else 'away'}")
            ui.canvas.label(
                status, theme.NUMBER.tinted(theme.GREEN if here else theme.MUTED), who, "center"
            )
            tip = say("lobby.dismiss", who=seating.occupants[seat].name)
            button = Button(f"dismiss.{seat}", "", partial(self._dismiss, seat), tip, icon="close")
        else:
            key = (
                f"menus.setup.player.{player}" if player in STRENGTHS else f"lobby.player.{player}"
            )
            step = partial(self._step_player, seat)
            ui.cycler(who, f"player.{seat}", say(f"{key}.label"), step, say(f"{key}.tip"))
            spare = len(seating.occupants) > seating.seats[0]
            tip = say(f"menus.setup.classic.{'remove' if spare else 'fewest'}")
            action = partial(self._remove_seat, seat) if spare else None
            button = Button(f"remove.{seat}", "", action, tip, icon="close")
        seating.draw_side(ui, side, seat, seating.about_side(seat))
        ui.button(remove, button)
