"""Every seat's structure, of which the table shows one at a time."""

from pygame import FRect

from game.rules.classic.cards import Pack
from game.rules.classic.state import State
from game.rules.core.events import Event
from game.rules.core.structure import neighbour
from scenes.table.classic.tableau import ClassicTableau
from scenes.table.couch.layout import CouchLayout
from scenes.table.tableau import Seat


class CouchTableau(ClassicTableau[CouchLayout]):
    """Follows only what everybody is told. The viewer's secrets come from a view."""

    def __init__(self, pack: Pack, players: list[str]) -> None:
        super().__init__(pack, solo=False)
        self._structures = [{card: Seat("", (0, 0), "north")} for card in players]
        self.zones |= dict.fromkeys(players, "structure")
        self.round = 1
        self.active = self.focus = 0
        self.contest = False
        self._hand: list[str] = []
        self.look_at(0)

    def lay_out(self, window: FRect) -> CouchLayout:
        seats = len(self._structures)
        layout = CouchLayout(window, seats, self.cards_in("pool"), contest=self.contest)
        hand = [card for card in self._hand if self.zones.get(card) != "discards"]
        layout.lay_structure(hand, self.cards_in("aside"))
        return layout

    def seat_of(self, card: str) -> int | None:
        return next((seat for seat, each in enumerate(self._structures) if card in each), None)

    def look_at(self, seat: int) -> None:
        self.focus, self.seats = seat, self._structures[seat]
        self.illuminati = next(iter(self.seats))
        self.version += 1

    def show_secrets(self, view: State, viewer: int | None) -> None:
        hand = [] if viewer is None else view.players[viewer].hand
        self.version += hand != self._hand
        self._hand, self.chips = hand, view.money.copy()

    def hide_hand(self) -> None:
        self._hand = []
        self.version += 1

    def apply(self, event: Event) -> None:
        match event["event"]:
            case "game_started":
                self.deck = event["deck"]
                return
            case "turn_started":
                self.round, self.active = event["round"], event["seat"]
            case "attack_declared":
                self.contest = True
            case "attack_resolved" | "attack_called_off":
                self.contest = False
        super().apply(event)

    def _move(self, event: Event) -> None:
        card, zone = event["card"], event["to"]
        self.zones.pop(card, None)
        for structure in self._structures:
            structure.pop(card, None)
        if zone not in ("deck", "hand"):
            self.zones[card] = zone
        if zone == "structure":
            master, side = event["master"], event["side"]
            structure = next(each for each in self._structures if master in each)
            structure[card] = Seat(master, neighbour(structure[master].cell, side), side)
