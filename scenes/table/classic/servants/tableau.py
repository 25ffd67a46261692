"""What the Servants add to the tableau: their pile, and whose turn it is."""

from pygame import FRect

from game.rules.classic.cards import Pack
from game.rules.classic.options import Options
from game.rules.core.events import Event
from scenes.table.classic.servants.layout import ServantsLayout
from scenes.table.classic.tableau import ClassicTableau


class ServantsTableau(ClassicTableau[ServantsLayout]):
    def __init__(self, pack: Pack, options: Options) -> None:
        super().__init__(pack, options)
        self.servants = ""
        self.servants_turn = False
        self.pile_count = 0

    def lay_out(self, window: FRect) -> ServantsLayout:
        pool, hand, aside = map(self.cards_in, ("pool", "hand", "aside"))
        return ServantsLayout(window, pool, hand, aside, [s.cell for s in self.seats.values()])

    def apply(self, event: Event) -> None:
        match event["event"]:
            case "game_started":
                self.servants = event["servants"]
            case "head_start":
                self.pile_count = event["amount"]
            case "card_moved":
                if event["to"] == "pile":
                    self.pile_count += 1
            case "turn_started" | "allowance_changed":
                self.servants_turn = False
            case "turn_ended" | "servants_turn_started":
                self.servants_turn = True
            case "game_ended":
                self.servants_turn = not event["winners"]
        super().apply(event)
