"""The mode `solitaire`, for the search."""

from collections.abc import Iterator

from game.bots.bot import Plan
from game.bots.search.guide import Features, Guide
from game.bots.solitaire.greedy_bot import GreedyBot
from game.rules.core.chance import Stream
from game.rules.core.decisions import Decision
from game.rules.inwo.solitaire.rulebook import RULEBOOK
from game.rules.inwo.state import State


class SolitaireGuide(Guide[State]):
    mode = "solitaire"
    rulebook = RULEBOOK
    horizons = ()
    searched = frozenset()
    steps = 0

    def guesses(self, _decision: Decision, /) -> int:
        return 1

    def greedy(self, seed: int) -> GreedyBot:
        return GreedyBot(seed)

    def imagine(self, view: State, seat: int, whim: Stream, /) -> State:
        raise NotImplementedError

    def features(self, state: State, seat: int, /) -> Features:
        raise NotImplementedError

    def options(self, view: State, decision: Decision, /) -> Iterator[Plan]:
        raise NotImplementedError
