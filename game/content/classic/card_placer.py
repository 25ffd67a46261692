"""Lays out the cards that a scenario names."""

from game.content.classic.scenario_schema import PlacedGroup, Seat
from game.content.document import Document
from game.content.names import Names
from game.content.validation import Location
from game.content.written_positions import open_arrow
from game.rules.classic import zones
from game.rules.classic.cards import CardKind
from game.rules.classic.state import Player, State
from game.rules.classic.zones import Zone
from game.rules.core.events import BANK


class CardPlacer:
    """Takes named cards out of the deck, and complains where that cannot be done."""

    def __init__(self, document: Document, state: State) -> None:
        self._document = document
        self._state = state
        self._names = Names.of_cards("card", state.pack.cards, state.pack.cards)

    def take(self, typed: str, at: Location, kind: CardKind | None = None) -> str:
        state = self._state
        key = self._document.resolve(at, typed, self._names)
        if not key:
            return ""
        card = state.card(key)
        copies = sorted(other for other in state.deck if state.card(other) is card)
        if card.kind == "illuminati" or kind not in (None, card.kind):
            wanted = kind.capitalize() if kind else "Group or Special"
            self._document.complain(at, f'"{card.name}" is not a {wanted}')
        elif not copies:
            self._document.complain(at, f'"{card.name}" is already placed')
        else:
            state.deck.remove(copies[0])
            return copies[0]
        return ""

    def put(self, names: list[str], at: Location, kind: CardKind, zone: Zone) -> None:
        for index, name in enumerate(names):
            if card := self.take(name, (*at, index), kind):
                zones.put(self._state, card, zone, "placed")

    def _attach(self, group: PlacedGroup, at: Location, player: Player) -> None:
        card = self.take(group.name, (*at, "name"), "group")
        arrow = open_arrow(self._document, at, group, player.structure, self._names)
        if card and arrow:
            zones.attach(self._state, card, arrow, "placed")
            zones.move_money(self._state, BANK, card, group.money, "placed")

    def seat(self, number: int, seat: Seat) -> None:
        state, at = self._state, ("players", number)
        player = state.players[number]
        zones.move_money(state, BANK, player.illuminati, seat.money, "placed")
        for index, group in enumerate(seat.groups):
            self._attach(group, (*at, "groups", index), player)
        for index, name in enumerate(seat.specials):
            if card := self.take(name, (*at, "specials", index), "special"):
                zones.give(state, card, number, "placed")

    def stack(self, names: list[str]) -> None:
        """Put these on top of the deck, which finishes the deal."""
        on_top = [self.take(name, ("deck", index)) for index, name in enumerate(names)]
        self._document.raise_problems()
        self._state.deck += reversed(on_top)
