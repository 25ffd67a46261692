"""What the Servants' table shows beside the structure: the deck, the pile, the turn's allowance."""

from pygame import FRect

from game.rules.classic.cards import Pack
from game.rules.core.events import Event
from scenes.portraits import classic
from scenes.portraits.portrait import Portrait
from scenes.table.servants.layout import ServantsLayout
from scenes.table.tableau import Tableau


class ServantsTableau(Tableau[ServantsLayout]):
    def __init__(self, pack: Pack) -> None:
        super().__init__()
        self._pack = pack
        self.servants = ""
        self.servants_turn = False
        self.realigned: dict[str, tuple[str, ...]] = {}
        self.deck = self.pile_count = self.actions = self.transfers = 0

    def lay_out(self, window: FRect) -> ServantsLayout:
        return ServantsLayout(window, *map(self.cards_in, ("pool", "hand", "aside")))

    def _looks(self, card: str) -> tuple[bool, tuple[str, ...] | None]:
        return self.zones.get(card) in ("structure", "aside"), self.realigned.get(card)

    def _paint(self, card: str) -> Portrait:
        owned, alignments = self._looks(card)
        return classic.portrait(self._pack, card, owned=owned, alignments=alignments)

    def apply(self, event: Event) -> None:
        match event["event"]:
            case "game_started":
                self.servants, self.deck = event["servants"], event["deck"]
            case "card_moved":
                self.deck += (event["to"] == "deck") - (event["card"] not in self.zones)
                self.pile_count += event["to"] == "pile"
            case "turn_started" | "allowance_changed":
                self.servants_turn = False
                self.actions, self.transfers = event["actions"], event["transfers"]
            case "realigned":
                self.realigned[event["card"]] = tuple(event["alignments"])
            case "turn_ended" | "servants_turn_started":
                self.realigned.clear()
                self.servants_turn = True
                self.actions = self.transfers = 0
        super().apply(event)
