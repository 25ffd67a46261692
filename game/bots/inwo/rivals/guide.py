"""The mode `inwo`, for the search."""

from collections.abc import Iterator

from game.bots.bot import Plan
from game.bots.inwo import tally
from game.bots.inwo.rivals import guessing, housekeeping, leanings, moves, outlook
from game.bots.inwo.rivals.appraisal import Appraiser, Breadth
from game.bots.inwo.rivals.greedy_bot import GreedyBot, attack_options_at, formality
from game.bots.inwo.rivals.leanings import Leanings
from game.bots.inwo.rivals.planner_bot import PlannerBot, Skill, affordable
from game.bots.inwo.rivals.playout_bots import AnswerOnlyBot, PlanOnceBot
from game.bots.inwo.rivals.schemer_bot import SchemerBot
from game.bots.search.guide import Features, Guide
from game.bots.search.tally import Tally
from game.bots.temperament import EVEN, Temperament
from game.rules.core.chance import Stream
from game.rules.core.decisions import Decision
from game.rules.inwo.rivals.main_phase import END_TURN
from game.rules.inwo.rivals.rulebook import RULEBOOK
from game.rules.inwo.state import State

_MOST_OPTIONS = 4
# The usual opponent spends freely, which makes a lively table. To wait for the moment wins more.
_LAVISH = Leanings(tokens=0.7, first_round_tokens=0.7, boosts=0.7, plots=0.7, resources=0.7)
_SCHEMER = Skill(preparations=2, openings=0, leanings=_LAVISH)
_MASTER = Skill(preparations=9, openings=8, breadth=Breadth(options=2, beam=5))
# A move that loses more than this in itself is no sensible one.
_TOO_DEAR = -2
# The share of its temperament by which `search` plays.
_TEMPER = 0.1


class InwoGuide(Guide[State]):
    mode = "inwo"
    rulebook = RULEBOOK
    # As a turn ends: before any claim, and once the claims have been answered.
    horizons = ("failures", "judge")
    # An answer has no options, but working it out may take longer than a frame.
    searched = frozenset({"turn", "takeover", "attack", "response"})
    boons, banes = outlook.BOONS, outlook.BANES
    steps = 150
    foresight = 0.4
    # The budget allows few guesses, so a small edge over the planner's choice is likely luck.
    margin = 0.08

    def guesses(self, _decision: Decision, /) -> int:
        return 3

    def budget(self, view: State, /) -> int:
        return affordable(view, self.steps)

    def greedy(self, seed: int) -> GreedyBot:
        return GreedyBot(seed)

    def schemer(self, seed: int, temperament: Temperament, /) -> SchemerBot:
        return SchemerBot(seed, temperament, _SCHEMER)

    def master(self, seed: int, temperament: Temperament, /) -> SchemerBot:
        """Its temper sways it less, as neither rashness nor spite wins games."""
        aggression = EVEN.aggression + _TEMPER * (temperament.aggression - EVEN.aggression)
        cooler = temperament._replace(aggression=aggression, grudges=_TEMPER * temperament.grudges)
        return SchemerBot(seed, cooler, _MASTER._replace(leanings=leanings.tuned()))

    def instinct(self, seed: int) -> PlannerBot:
        """A hint spends as freely as the estimate by which it is judged."""
        return PlannerBot(seed, Skill(_MASTER.preparations, openings=0))

    def follower(self, seed: int) -> PlanOnceBot:
        return PlanOnceBot(seed)

    def rival(self, seed: int) -> AnswerOnlyBot:
        return AnswerOnlyBot(seed)

    def imagine(self, view: State, _seat: int, whim: Stream, /) -> State:
        return guessing.imagine(view, whim)

    def features(self, state: State, seat: int, /) -> Features:
        return outlook.features(state, seat)

    def tally(self, state: State, seat: int, /) -> Tally:
        return tally.of_seat(state, seat)

    def options(self, view: State, decision: Decision, /) -> Iterator[Plan]:
        if decision.kind == "turn" and not formality(view, decision):
            yield from _goes(Appraiser(view, decision.seats[0]), decision)
        elif decision.kind == "takeover" and not housekeeping.spend_leftovers(view, decision):
            yield from ((o,) for o in housekeeping.takeovers(view, decision)[:_MOST_OPTIONS])


def _goes(judge: Appraiser, decision: Decision) -> Iterator[Plan]:
    found = [
        *moves.attacks(judge, attack_options_at(judge, decision)),
        *moves.upkeep(judge, decision),
        *moves.plays(judge, decision),
        moves.Move(0, (END_TURN,)),
    ]
    found.sort(key=lambda move: -move.gain)
    return (move.plan for move in found[:_MOST_OPTIONS] if move.gain > _TOO_DEAR)
