"""What the table shows. It follows events one by one, and so trails the rules while they play."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.presentation.ailments import Ailment
from game.presentation.portraits.portrait import Portrait
from game.rules.core.events import BANK, Event
from game.rules.core.events.common import CardMoved
from game.rules.core.structure import Cell, Side, neighbour
from scenes.table.layout import Layout

L = TypeVar("L", bound=Layout)


class Seat(NamedTuple):
    master: str
    cell: Cell
    facing: Side


class Tableau(ABC, Generic[L]):
    def __init__(self, players: int = 1) -> None:
        self.turn = 1
        # Where each card is that has left a deck, in order of arrival.
        self.zones: dict[str, str] = {}
        # Every player's structure, of which the table shows one at a time.
        self.structures: list[dict[str, Seat]] = [{} for _ in range(players)]
        self.focus = 0
        # Whether an attack has been declared and is not over yet.
        self.contest = False
        # The money or the tokens on each card.
        self.chips: dict[str, int] = {}
        # Rises with every event, so that what follows from the tableau is worked out once.
        self.version = 0
        # Whether a place is kept for telling the people at one screen who may look.
        self.notice = False
        # Whether room is kept for the promises that are open.
        self.promises = False
        self._portraits: dict[str, tuple[object, Portrait]] = {}

    @property
    def seats(self) -> dict[str, Seat]:
        return self.structures[self.focus]

    @property
    def illuminati(self) -> str:
        return next(iter(self.seats), "")

    def seat_of(self, card: str) -> int | None:
        return next((seat for seat, each in enumerate(self.structures) if card in each), None)

    def branch(self, card: str) -> tuple[str, ...]:
        placed = (each for structure in self.structures for each in structure.items())
        puppets = (key for key, seat in placed if seat.master == card)
        return (card, *(each for puppet in puppets for each in self.branch(puppet)))

    def is_in_hand(self, card: str) -> bool:
        """A card that nobody has seen is in no zone of the table."""
        return self.zones.get(card, "hand") in ("hand", "waiting", "face_up")

    @property
    def cells(self) -> list[dict[str, Cell]]:
        return [{card: seat.cell for card, seat in each.items()} for each in self.structures]

    def look_at(self, seat: int) -> None:
        self.focus = seat
        self.version += 1

    def keep_notice(self, kept: bool) -> None:
        if kept != self.notice:
            self.version += 1
        self.notice = kept

    def keep_promises(self, kept: bool) -> None:
        if kept != self.promises:
            self.version += 1
        self.promises = kept

    def enthrone(self, card: str, seat: int = 0) -> None:
        """Show a card as a player's Illuminati, in place of any other."""
        former, puppets = (
            next(iter(self.structures[seat]), ""),
            [*self.structures[seat].items()][1:],
        )
        self.zones[card] = "structure"
        self.structures[seat] = {card: Seat("", (0, 0), "north")} | {
            key: each._replace(master=card) if each.master == former else each
            for key, each in puppets
        }

    @abstractmethod
    def lay_out(self, window: FRect) -> L: ...

    @abstractmethod
    def _looks(self, card: str) -> object:
        """All that can change in a card's portrait."""

    @abstractmethod
    def _paint(self, card: str) -> Portrait: ...

    def portrait(self, card: str) -> Portrait:
        looks, known = self._looks(card), self._portraits.get(card)
        if known is None or known[0] != looks:
            known = self._portraits[card] = (looks, self._paint(card))
        return known[1]

    def about_ailment(self, _card: str, /) -> str:
        return ""

    def ailment(self, _card: str, /) -> Ailment | None:
        return None

    def cards_in(self, *zones: str) -> list[str]:
        return [card for card, place in self.zones.items() if place in zones]

    def apply(self, event: Event) -> None:
        self.version += 1
        match event["event"]:
            case "game_started" if len(self.structures) == 1:
                self.enthrone(event["illuminati"])
            case "turn_started":
                self.turn = event["turn"]
            case "attack_declared":
                self.contest = True
            case "attack_resolved" | "attack_called_off" | "attack_cancelled":
                self.contest = False
            case "card_moved":
                self._move(event)
            case "money_moved" | "token_moved":
                for card, sign in ((event["source"], -1), (event["target"], 1)):
                    if card != BANK:
                        self.chips[card] = self.chips.get(card, 0) + sign * event["amount"]

    def _move(self, event: CardMoved) -> None:
        card, zone = event["card"], event["to"]
        self.zones.pop(card, None)
        for structure in self.structures:
            structure.pop(card, None)
        hands = ("hand", "waiting", "stash") if len(self.structures) > 1 else ()
        if zone not in ("deck", *hands):
            self.zones[card] = zone
        if zone == "structure":
            master, side = event["master"], event["side"]
            structure = next(each for each in self.structures if master in each)
            structure[card] = Seat(master, neighbour(structure[master].cell, side), side)
