"""What a classic table shows beside the structure: the deck and the turn's allowance."""

from typing import TypeVar

from game.presentation.portraits import classic
from game.presentation.portraits.portrait import Portrait
from game.rules.classic.cards import Pack
from game.rules.classic.figures import Changed
from game.rules.classic.options import Options
from game.rules.core.events import Event
from scenes.table.classic.layout import ClassicLayout
from scenes.table.tableau import Tableau

L = TypeVar("L", bound=ClassicLayout)
_FROM_THE_DECK = ("drawn", "kept", "buried", "wasted", "placed")


class ClassicTableau(Tableau[L]):
    def __init__(self, pack: Pack, options: Options, players: int = 1) -> None:
        super().__init__(players)
        self._pack, self._solo = pack, players == 1
        self.options = options
        self.realigned: dict[str, tuple[str, ...]] = {}
        self.deck = self.actions = self.transfers = 0
        # The actions and free transfers with which the last turn began.
        self.allowed = options.actions_per_turn, options.free_transfers

    def _changes(self, _card: str, /) -> tuple[Changed, ...]:
        return ()

    def _looks(self, card: str) -> tuple[bool, tuple[str, ...] | None, tuple[Changed, ...]]:
        owned = self.zones.get(card) in ("structure", "aside")
        return owned, self.realigned.get(card), self._changes(card)

    def _paint(self, card: str) -> Portrait:
        owned, held, changes = self._looks(card)
        solo, zeal = self._solo, self.options.cult_zeal
        return classic.portrait(
            self._pack, card, owned=owned, alignments=held, solo=solo, zeal=zeal, changes=changes
        )

    def apply(self, event: Event) -> None:
        match event["event"]:
            case "game_started":
                self.deck = event["deck"]
            case "card_moved":
                if event["to"] == "deck":
                    self.deck += 1
                if event["reason"] in _FROM_THE_DECK:
                    self.deck -= 1
            case "turn_started" | "allowance_changed":
                self.actions, self.transfers = event["actions"], event["transfers"]
                if event["event"] == "turn_started":
                    self.allowed = self.actions, self.transfers
            case "realigned":
                self.realigned[event["card"]] = tuple(event["alignments"])
            case "turn_ended" | "servants_turn_started":
                self.realigned.clear()
                self.actions = self.transfers = 0
        super().apply(event)
