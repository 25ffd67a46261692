"""What the set-ups for several players share: who sits where."""

from abc import abstractmethod
from functools import partial
from typing import Any, ClassVar

from pygame import FRect

from game.content.text import say
from game.content.typed_names import LONGEST_NAME, likeness
from game.errors import BadInputError
from game.session.badges import COLOURS, EMBLEMS
from game.session.seating import (
    STRENGTHS,
    USUAL_BOT,
    before_the_deal,
    recast,
    usual_occupant,
    usual_occupants,
)
from game.storage.occupant import Occupant
from game.ui import access, theme
from game.ui.canvas import Column, split
from game.ui.spots import Action, Spot
from game.ui.widgets import Button, Widgets
from scenes.entry import EntryScene, Form
from scenes.evening_score import EveningScene
from scenes.navigator import Navigator
from scenes.setup import casting
from scenes.setup.screen import SetupScene
from scenes.setup.strength import strength_note
from scenes.table.hotseat.badge import draw_badge


def next_free(values: tuple[str, ...], now: str, taken: set[str], step: int = 1) -> str:
    start = values.index(now)
    ring = (values[(start + step * n) % len(values)] for n in range(1, len(values) + 1))
    return next((value for value in ring if value not in taken), now)


class SeatedSetup(SetupScene):
    seats: ClassVar[range]
    # In the options' lineup, for a seat that leaves its side to chance.
    unchosen: ClassVar[object]

    def __init__(self, app: Navigator, options: Any) -> None:
        super().__init__(app, options)
        self.occupants = app.evening.seats[: self.seats[-1]] or usual_occupants(options.players)
        for seat, occupant in enumerate(self.occupants):
            if occupant.bot and occupant.bot not in STRENGTHS:  # from an old save
                self.alter(seat, bot=USUAL_BOT)
        self.change(players=len(self.occupants), lineup=(self.unchosen,) * len(self.occupants))
        self.described = 0

    @abstractmethod
    def draw_side(self, ui: Widgets, rect: FRect, seat: int, tip: str = "") -> None:
        """The control that picks what a seat plays."""

    @abstractmethod
    def illuminati_of(self, seat: int) -> str:
        """Empty if that is left to chance."""

    @property
    @abstractmethod
    def has_measured_cards(self) -> bool:
        """Whether the cards and goals are those with which the shares of wins were measured."""

    def about_side(self, seat: int) -> str:
        key = self.illuminati_of(seat)
        lines = (key, *self.about(key)) if key else ()
        return "\n".join(filter(None, (*lines, self.strength_note(key))))

    @abstractmethod
    def describe(self, ui: Widgets, column: Column, seat: int) -> None: ...

    def choose_side(self, seat: int, side: object) -> None:
        lineup, self.described = list(self.options.lineup), seat
        lineup[seat] = side
        self.change(lineup=tuple(lineup))

    def alter(self, seat: int, **changes: Any) -> None:
        if changes.get("bot") == "":  # a person plays no character
            self.occupants[seat] = recast(self.occupants, seat, "")
        self.occupants[seat] = self.occupants[seat]._replace(**changes)

    def ask_for_character(self, seat: int, then: Action | None = None) -> None:
        def choose(key: str) -> None:
            for other, occupant in enumerate(self.occupants):
                if key and occupant.character == key:
                    self.occupants[other] = recast(self.occupants, other, "")
            self.occupants[seat] = recast(self.occupants, seat, key)
            if then:
                then()

        stage = self._app.stage
        stage.push(casting.CastingScene(stage, self.occupants[seat], choose))

    def ask_for_name(self, seat: int, then: Action | None = None) -> None:
        def rename(name: str) -> None:
            others = self.occupants[:seat] + self.occupants[seat + 1 :]
            if likeness(name) in {likeness(other.name) for other in others}:
                raise BadInputError(say("controls.name_taken"))
            self.alter(seat, name=name)
            if then:
                then()

        stage, name = self._app.stage, self.occupants[seat].name
        stage.push(EntryScene(stage, "controls.entry.seat", name, rename, Form(LONGEST_NAME)))

    def _cycle(self, seat: int, field: str, values: tuple[str, ...]) -> None:
        """With every value in use, two seats swap."""
        held = [getattr(occupant, field) for occupant in self.occupants]
        now = held[seat]
        value = next_free(values, now, set(held) if len(held) < len(values) else set())
        if value in held:
            self.alter(held.index(value), **{field: now})
        self.alter(seat, **{field: value})

    def _step_player(self, seat: int, step: int) -> None:
        self.alter(seat, bot=next_free(("", *STRENGTHS), self.occupants[seat].bot, set(), step))

    def newcomer(self, replacing: int | None = None) -> Occupant:
        """A bot with a name, a colour and an emblem that no other seat has."""
        others = [each for seat, each in enumerate(self.occupants) if seat != replacing]
        usual = [usual_occupant(seat, USUAL_BOT) for seat in range(len(COLOURS))]
        unused = {}
        for field in ("name", "colour", "emblem"):
            taken = {likeness(getattr(occupant, field)) for occupant in others}
            values = (getattr(each, field) for each in usual)
            unused[field] = next(value for value in values if likeness(value) not in taken)
        return usual[0]._replace(**unused)

    def add_seat(self) -> None:
        self.occupants.append(self.newcomer())
        self.change(players=len(self.occupants), lineup=(*self.options.lineup, self.unchosen))

    def remove_seat(self, seat: int) -> None:
        del self.occupants[seat]
        lineup, self.described = self.options.lineup, 0
        self.change(players=len(self.occupants), lineup=lineup[:seat] + lineup[seat + 1 :])

    def other_beginnings(self) -> list[Button]:
        tip = say("lobby.own_seed" if self.has_typed_seed else "lobby.open_tip")
        return [Button("phones", say("lobby.open"), self._gather_phones, tip, "p")]

    def _gather_phones(self) -> None:
        # The web server is slow to import, and most games do without it.
        from game.phones.room import Room
        from scenes.phones.gathering import GatheringScene

        if self.checked_setup() is None:
            return
        try:
            hosting = self._app.open_room(Room(self.occupants, ()))
        except BadInputError as error:
            self._app.notify(
                say("lobby.cannot_listen.text", problem=error), say("lobby.cannot_listen.title")
            )
        else:
            self._app.stage.push(GatheringScene(self._app, hosting, self))

    def _show_score(self) -> None:
        self._app.stage.push(EveningScene(self._app.stage, self._app.evening))

    def strength_note(self, illuminati: str, /) -> str:
        return strength_note(self.mode, illuminati) if self.has_measured_cards else ""

    def draw_players(self, ui: Widgets, column: Column) -> None:
        seats = 38 + 48 * min(len(self.occupants) + 1, self.seats[-1])
        about = column.bottom(min(access.room(170), column.free.height - seats), 8)
        ui.canvas.panel(about)
        self.describe(ui, Column(about.inflate(-40, -20)), self.described)
        title = say("menus.setup.classic.seats")
        _, middle, right = split(column.top(24), 1, 1, 1)
        ui.canvas.text(title, theme.SECTION.sized(16), middle.center, "center")
        if games := self._app.evening.games:
            label, tip = say("evening.score.button", amount=games), say("evening.score.tip")
            ui.button(right.inflate(0, 6), Button("evening", label, self._show_score, tip, "e"))
        for seat in range(len(self.occupants)):
            self._draw_seat(ui, column.top(44, 4), seat)
        if len(self.occupants) < self.seats[-1]:
            add = Button("add_seat", say("menus.setup.classic.add"), self.add_seat, hotkey="a")
            ui.button(column.top(40).inflate(-600, -4), add)
        line = access.room(22)
        if column.free.height >= line and any(each.bot for each in self.occupants):
            ui.canvas.label(say("cast.hint"), theme.BODY, column.top(line), "center")

    def _cycling(self, seat: int, field: str, values: tuple[str, ...], place: FRect) -> Spot:
        cycle = partial(self._cycle, seat, field, values)
        return Spot(f"{field}.{seat}", place, cycle, say(f"menus.setup.classic.{field}"))

    def _face_spot(self, seat: int, place: FRect) -> Spot:
        occupant = self.occupants[seat]
        if not occupant.bot:
            return self._cycling(seat, "emblem", EMBLEMS, place)
        choose = partial(self.ask_for_character, seat)
        return Spot(f"character.{seat}", place, choose, casting.tip_for(occupant))

    def _draw_seat(self, ui: Widgets, rect: FRect, seat: int) -> None:
        canvas, occupant = ui.canvas, before_the_deal(self.occupants[seat])
        canvas.plate(rect, theme.PANEL, (occupant.colour + "A0", theme.RULE), 8)
        emblem, colour, name, sort, cards, remove = split(
            rect.inflate(-14, -12), 1, 1, 5, 7, 9.5, 1, gap=10
        )
        for each in (self._face_spot(seat, emblem), self._cycling(seat, "colour", COLOURS, colour)):
            if ui.spots.add(each):
                canvas.glow(each.rect, theme.GOLD, 6)
        draw_badge(canvas, occupant, 34, emblem)
        canvas.plate(colour.inflate(-4, -4), (occupant.colour,), (theme.INK,), 6)
        name, score = split(name, 2.4, 1, gap=4) if self._app.evening.games else (name, name)
        spot = Spot(
            f"name.{seat}", name, partial(self.ask_for_name, seat), say("menus.setup.classic.name")
        )
        ui.field(name, spot, occupant.name, "")
        for tally in self._app.evening.tallies():
            if likeness(tally.who.name) == likeness(occupant.name):
                words = say("evening.score.points", amount=tally.points)
                canvas.label(words, theme.LABEL.tinted(theme.LIGHT_GOLD), score, "center")
        key = f"menus.setup.player.{occupant.bot or 'person'}"
        step = partial(self._step_player, seat)
        ui.cycler(sort, f"player.{seat}", say(f"{key}.label"), step, say(f"{key}.tip"))
        self.draw_side(ui, cards, seat)
        spare = len(self.occupants) > self.seats[0]
        tip = say(f"menus.setup.classic.{'remove' if spare else 'fewest'}")
        action = partial(self.remove_seat, seat) if spare else None
        ui.button(remove, Button(f"remove.{seat}", "", action, tip, icon="close"))
