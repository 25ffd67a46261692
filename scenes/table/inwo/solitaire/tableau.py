"""What the solitaire table shows beside the structure: its decks and its goals."""

from math import ceil

from pygame import FRect

from game.content.gists import Gist
from game.content.text import say
from game.gate.inwo.lone_cards import lacks_an_enemy
from game.presentation.portraits.portrait import Portrait
from game.rules.core.events import Event
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import Options
from game.rules.inwo.state_parts import Figures
from scenes.table.inwo.solitaire.layout import Piles, SolitaireLayout
from scenes.table.inwo.tableau import InwoTableau


class SolitaireTableau(InwoTableau[SolitaireLayout]):
    def __init__(self, pack: Pack, options: Options) -> None:
        super().__init__(pack)
        self.options = options
        # What the rank adds to the defence of each Group that is still to be won.
        self.added_defence: dict[str, int] = {}
        self.decks = {"plots": 0, "groups": 0}
        self.goal_rows = 1
        # Whether this turn's Target has been turned up.
        self.flipped = False

    @property
    def turns_in_deck(self) -> int:
        return ceil(self.decks["groups"] / self.options.cards_a_turn)

    def _looks(self, card: str) -> tuple[bool, Figures | None, bool]:
        owned, now, stricken = super()._looks(card)
        if not owned and (added := self.added_defence.get(card)):
            now = self.figures_now(card)
            now = now._replace(resistance=now.resistance + added)
        return owned, now, stricken

    def _paint(self, card: str) -> Portrait:
        shown = super()._paint(card)
        if lacks_an_enemy(self.pack.cards[card], self.options):
            idle = Gist(say("cards.caption.ability_needs_rival"))
            return shown._replace(face=shown.face._replace(gists=(idle,)))
        return shown

    def lay_out(self, window: FRect) -> SolitaireLayout:
        cards, played = self.pack.cards, self.cards_in("table")
        unlinked = (key for key in played if key in self.lasting and not self._is_badge(key))
        orders = {cards[key].colour: key for key in unlinked if cards[key].colour}
        loose = [key for key in played if key not in orders.values() and not self._is_badge(key)]
        stacks = {
            "table.zone.aside": self.cards_in("aside"),
            "solitaire.zone.waiting": self.cards_in("waiting"),
            "inwo_table.zone.resources": self.cards_in("resources"),
            "inwo_table.zone.lasting": [key for key in loose if key in self.lasting],
        }
        if self.options.preview:  # the next Targets lie where these would
            stacks["solitaire.zone.orders_short"], orders = list(orders.values()), {}
        turned = [*self.cards_in("turned"), *(key for key in loose if key not in self.lasting)]
        piles = Piles(
            turned,
            self.cards_in("target"),
            orders,
            self.cards_in("hand"),
            stacks,
            self.goal_rows,
            self.options.cards_a_turn,
            self.options.preview,
        )
        return SolitaireLayout(window, piles)

    def apply(self, event: Event) -> None:
        match event["event"]:
            case "game_started":
                self.decks = {"plots": event["plots"], "groups": event["groups"]}
                own = self.pack.cards[event["illuminati"]].goals
                self.goal_rows += sum(goal.kind not in ("count", "goal_cards") for goal in own)
                # Slack mixes with no other goal, so it has a row of its own (A4).
                self.goal_rows += sum(goal.tokens > 0 for goal in own)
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
        deck = "plots" if self.pack.cards[card].kind == "plot" else "groups"
        if self.zones.get(card, "deck") == "deck":
            self.decks[deck] -= 1
        if zone == "deck":
            self.decks[deck] += 1
        goals = len(self.pack.cards[card].goals)
        if zone == "goals":
            self.goal_rows += goals
        if self.zones.get(card) == "goals":
            self.goal_rows -= goals
