"""What the table shows. It follows events one by one, and so trails the rules while they play."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.core.events import BANK, Event
from game.rules.core.structure import Cell, Side, neighbour


class Seat(NamedTuple):
    master: str
    cell: Cell
    facing: Side


@dataclass
class Tableau:
    illuminati: str = ""
    servants: str = ""
    deck: int = 0
    # Where each card is that has left the deck, in order of arrival.
    zones: dict[str, str] = field(default_factory=dict)
    seats: dict[str, Seat] = field(default_factory=dict)
    money: dict[str, int] = field(default_factory=dict)
    realigned: dict[str, tuple[str, ...]] = field(default_factory=dict)
    pile_count: int = 0
    turn: int = 1
    servants_turn: bool = False
    actions: int = 0
    transfers: int = 0

    def cards_in(self, zone: str) -> list[str]:
        return [card for card, place in self.zones.items() if place == zone]

    def owns(self, card: str) -> bool:
        return self.zones.get(card) in ("structure", "aside")

    def apply(self, event: Event) -> None:
        match event["event"]:
            case "game_started":
                self.illuminati, self.servants = event["illuminati"], event["servants"]
                self.deck = event["deck"]
                self.zones[self.illuminati] = "structure"
                self.seats[self.illuminati] = Seat("", (0, 0), "north")
            case "card_moved":
                self._move(event)
            case "money_moved":
                for card, sign in ((event["source"], -1), (event["target"], 1)):
                    if card != BANK:
                        self.money[card] = self.money.get(card, 0) + sign * event["amount"]
            case "turn_started" | "allowance_changed":
                self.turn, self.servants_turn = event.get("turn", self.turn), False
                self.actions, self.transfers = event["actions"], event["transfers"]
            case "realigned":
                self.realigned[event["card"]] = tuple(event["alignments"])
            case "turn_ended" | "servants_turn_started":
                self.realigned.clear()
                self.servants_turn = True
                self.actions = self.transfers = 0

    def _move(self, event: Event) -> None:
        card, zone = event["card"], event["to"]
        if self.zones.pop(card, None) is None:
            self.deck -= 1
        self.seats.pop(card, None)
        if zone == "deck":
            self.deck += 1
            return
        self.zones[card] = zone
        self.pile_count += zone == "pile"
        if zone == "structure":
            master, side = event["master"], event["side"]
            self.seats[card] = Seat(master, neighbour(self.seats[master].cell, side), side)
