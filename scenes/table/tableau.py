"""What the table shows. It follows events one by one, and so trails the rules while they play."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.rules.core.events import BANK, Event
from game.rules.core.structure import Cell, Side, neighbour
from scenes.portraits.portrait import Portrait
from scenes.table.layout import Layout

L = TypeVar("L", bound=Layout)


class Seat(NamedTuple):
    master: str
    cell: Cell
    facing: Side


class Tableau(ABC, Generic[L]):
    def __init__(self) -> None:
        self.illuminati = ""
        self.turn = 1
        # Where each card is that has left a deck, in order of arrival.
        self.zones: dict[str, str] = {}
        self.seats: dict[str, Seat] = {}
        # The money or the tokens on each card.
        self.chips: dict[str, int] = {}
        # Rises with every event, so that what follows from the tableau is worked out once.
        self.version = 0
        self._portraits: dict[str, tuple[object, Portrait]] = {}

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

    def cards_in(self, *zones: str) -> list[str]:
        return [card for card, place in self.zones.items() if place in zones]

    def apply(self, event: Event) -> None:
        self.version += 1
        match event["event"]:
            case "game_started":
                self.illuminati = event["illuminati"]
                self.zones[self.illuminati] = "structure"
                self.seats[self.illuminati] = Seat("", (0, 0), "north")
            case "turn_started":
                self.turn = event["turn"]
            case "card_moved":
                self._move(event)
            case "money_moved" | "token_moved":
                for card, sign in ((event["source"], -1), (event["target"], 1)):
                    if card != BANK:
                        self.chips[card] = self.chips.get(card, 0) + sign * event["amount"]

    def _move(self, event: Event) -> None:
        card, zone = event["card"], event["to"]
        self.zones.pop(card, None)
        self.seats.pop(card, None)
        if zone != "deck":
            self.zones[card] = zone
        if zone == "structure":
            master, side = event["master"], event["side"]
            self.seats[card] = Seat(master, neighbour(self.seats[master].cell, side), side)
