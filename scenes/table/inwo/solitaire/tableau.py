"""What the solitaire table shows beside the structure: its decks and its goals."""

from math import ceil

from pygame import FRect

from game.rules.core.events import Event
from game.rules.inwo.cards import Pack
from scenes.table.inwo.solitaire.layout import Piles, SolitaireLayout
from scenes.table.inwo.tableau import InwoTableau


class SolitaireTableau(InwoTableau[SolitaireLayout]):
    def __init__(self, pack: Pack, cards_a_turn: int = 1, *, preview: bool = False) -> None:
        super().__init__(pack)
        self._cards_a_turn, self._preview = cards_a_turn, preview
        self.decks = {"plots": 0, "groups": 0}
        self.goal_rows = 1
        # Whether this turn's Target has been turned up.
        self.flipped = False

    @property
    def turns_in_deck(self) -> int:
        return ceil(self.decks["groups"] / self._cards_a_turn)

    def lay_out(self, window: FRect) -> SolitaireLayout:
        cards, played = self.pack.cards, self.cards_in("table")
        orders = {
            cards[key].colour: key for key in played if key in self.lasting and cards[key].colour
        }
        loose = [key for key in played if key not in orders.values() and not self._is_badge(key)]
        stacks = {
            "table.zone.aside": self.cards_in("aside"),
            "solitaire.zone.waiting": self.cards_in("waiting"),
            "inwo_table.zone.resources": self.cards_in("resources"),
            "inwo_table.zone.lasting": [key for key in loose if key in self.lasting],
        }
        if self._preview:  # the next Targets lie where these would
            stacks["solitaire.zone.orders_short"], orders = list(orders.values()), {}
        turned = [*self.cards_in("turned"), *(key for key in loose if key not in self.lasting)]
        piles = Piles(
            turned,
            self.cards_in("target"),
            orders,
            self.cards_in("hand"),
            stacks,
            self.goal_rows,
            self._cards_a_turn,
            self._preview,
        )
        return SolitaireLayout(window, piles)

    def apply(self, event: Event) -> None:
        match event["event"]:
            case "game_started":
                self.decks = {"plots": event["plots"], "groups": event["groups"]}
                own = self.pack.cards[event["illuminati"]].goals
                self.goal_rows += sum(goal.kind not in ("count", "goal_cards") for goal in own)
            case "card_moved":
                self._note_move(event["card"], event["to"])
            case "turn_started":
                self.flipped = bool(self.cards_in("target"))
            case "cards_turned":
                self.flipped |= event["flip"]
            case "deck_burned":
                self.decks[event["deck"]] -= event["amount"]
        super().apply(event)

    def _note_move(self, card: str, zone: str) -> None:
        if card not in self.zones:
            self.decks["plots" if self.pack.cards[card].kind == "plot" else "groups"] -= 1
        goals = len(self.pack.cards[card].goals)
        if zone == "goals":
            self.goal_rows += goals
        if self.zones.get(card) == "goals":
            self.goal_rows -= goals
