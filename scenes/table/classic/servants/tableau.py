"""What the Servants add to the tableau: their pile, their cultists, and whose turn it is."""

from functools import cache, partial

from pygame import FRect

from game.gate.views import ClassicView
from game.presentation.portraits import cult_terms, rank
from game.presentation.portraits.portrait import Portrait
from game.presentation.their_turn import TheirTurn
from game.rules.classic import figures
from game.rules.classic.cards import Pack
from game.rules.classic.figures import Changed
from game.rules.classic.servants import omens
from game.rules.core.events import Event
from game.rules.core.events.classic import MoveAnnounced
from scenes.table.classic.servants.layout import ServantsLayout
from scenes.table.classic.tableau import ClassicTableau

# The rank and the cult's rules of money are shown as cards, though no pack holds them.
RANK_CARD, TERMS_CARD = "#rank", "#terms"


class ServantsTableau(ClassicTableau[ServantsLayout]):
    def __init__(self, pack: Pack, view: ClassicView) -> None:
        options = view.options
        # The Servants win by their pile, whatever goal their card has in a game of rivals.
        super().__init__(pack.without_opponent_goals(), options)
        self.servants = ""
        self.old_one = pack.relentless(options.cultists)
        self.servants_turn = False
        self.their_turn = TheirTurn()
        self.pile_count = 0
        self.last_turn = options.turn_limit
        self.rule_cards = [
            *([RANK_CARD] if options.rank else []),
            *([TERMS_CARD] if cult_terms.rules(options) else []),
            *options.twists,
            *options.perks,
        ]
        # By cultist: this turn's moves, and whether those that are over did their harm.
        self.announced: dict[str, MoveAnnounced] = {}
        self.moves_made: dict[str, bool] = {}
        self._most_moves = omens.most_at_once(pack, options)
        self.take_figures_from(view)

    def take_figures_from(self, view: ClassicView) -> None:
        """No event tells what twists and perks make of a card's figures."""
        self._changes_of = cache(partial(figures.changes, view))

    def _changes(self, card: str, /) -> tuple[Changed, ...]:
        return () if card in (RANK_CARD, TERMS_CARD) else self._changes_of(card)

    def _paint(self, card: str) -> Portrait:
        if card == RANK_CARD:
            return rank.portrait("servants", self.options.rank)
        if card == TERMS_CARD:
            return cult_terms.portrait(self.options)
        return super()._paint(card)

    def lay_out(self, window: FRect) -> ServantsLayout:
        pool, hand, aside = map(self.cards_in, ("pool", "hand", "aside"))
        cells, rules = [seat.cell for seat in self.seats.values()], len(self.rule_cards)
        return ServantsLayout(
            window, pool, hand, aside, cells, cultists=self._most_moves, rule_cards=rules
        )

    def apply(self, event: Event) -> None:
        self.their_turn.follow(event)
        match event["event"]:
            case "game_started":
                self.servants = event["servants"]
            case "head_start":
                self.pile_count = event["amount"]
            case "card_moved":
                if event["to"] == "pile":
                    self.pile_count += 1
            case "pile_grew":
                self.pile_count += event["amount"]
            case "turn_lost":
                self.last_turn = max(event["last_turn"], self.turn)
            case "move_announced":
                self.announced[event["cultist"]] = event
            case "move_made":
                self.moves_made[event["cultist"]] = event["success"]
            case "turn_started":
                self.servants_turn = False
                self.announced, self.moves_made = {}, {}
            case "allowance_changed":
                self.servants_turn = False
            case "turn_ended" | "servants_turn_started":
                self.servants_turn = True
            case "game_ended":
                self.servants_turn = not event["winners"]
        super().apply(event)
