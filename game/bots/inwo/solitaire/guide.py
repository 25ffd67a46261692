"""The mode `solitaire`, for the search."""

from collections.abc import Iterator
from dataclasses import replace

from game.bots.bot import Plan
from game.bots.inwo import tally
from game.bots.inwo.solitaire import candidate_plans, outlook
from game.bots.inwo.solitaire.forewarned_bot import ForewarnedBot
from game.bots.inwo.solitaire.greedy_bot import GreedyBot
from game.bots.search import estimate
from game.bots.search.guide import Features, Guide
from game.bots.search.tally import Tally
from game.rules.core.chance import Stream
from game.rules.core.decisions import Decision
from game.rules.inwo.cards import CARD_BACK, Card
from game.rules.inwo.solitaire.rulebook import RULEBOOK
from game.rules.inwo.state import State

# Looking ahead stops before a turn's cards are turned up, so the decks' sizes are what matters.
# Where an ability draws sooner, it finds a Plot that can only be traded, or a middling Group.
_STAND_INS = {
    "plots": CARD_BACK,
    "groups": Card(
        name="", kind="group", emblem=CARD_BACK.emblem, power=2, resistance=4, exits=("ahead",)
    ),
}


class SolitaireGuide(Guide[State]):
    mode = "solitaire"
    rulebook = RULEBOOK
    horizons = ("start",)
    searched = frozenset(
        {"token", "two_plots", "plot", "hand_limit", "turn", "attack", "rolled", "place", "shift"}
    )
    steps = 900
    tied = outlook.CAPTURES
    margin = 0.0005

    def guesses(self, _decision: Decision, /) -> int:
        return 1

    def greedy(self, seed: int) -> GreedyBot:
        return GreedyBot(seed)

    def follower(self, seed: int) -> GreedyBot:
        return ForewarnedBot(seed)

    def instinct(self, seed: int) -> GreedyBot:
        return ForewarnedBot(seed)

    def weights_name(self, state: State, /) -> str:
        return "solitaire-ranked" if state.options.preview else self.mode

    def imagine(self, view: State, _seat: int, _whim: Stream, /) -> State:
        """The cards that the player is choosing among, or sees coming, lie on top of the deck."""
        state, cards = view.copy(), dict(view.pack.cards)
        elsewhere = (*view.in_hand(0), *view.discards)
        for deck, stand_in in _STAND_INS.items():
            seen = [c for c in view.looking if cards[c].deck == deck and c not in elsewhere]
            if deck == "groups":
                seen += [card for card in view.coming if card not in seen]
            unseen = [f"{deck} #{n}" for n in range(len(view.deck(deck)) - len(seen))]
            cards |= {key: replace(stand_in, name=key) for key in unseen}
            state.set_deck(deck, (*unseen, *reversed(seen)))
        state.pack = replace(view.pack, cards=cards)
        return state

    def features(self, state: State, _seat: int, /) -> Features:
        return outlook.features(state)

    def tally(self, state: State, seat: int, /) -> Tally:
        return tally.of_seat(state, seat)

    def options(self, view: State, decision: Decision, /) -> Iterator[Plan]:
        match decision.kind:
            case "turn":
                return candidate_plans.turn(view, decision, self._chance)
            case "attack":
                return candidate_plans.attack(view, decision)
            case "rolled":
                return candidate_plans.rolled(view, decision)
        return ((choice,) for choice in decision.choices)

    def _chance(self, state: State) -> float:
        return estimate.at_horizon(self, state, 0, self.horizons[0]).chance
