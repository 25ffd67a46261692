"""The mode `classic`, for the search."""

from collections.abc import Iterator
from functools import cached_property

from game.bots.bot import Plan
from game.bots.classic import tally
from game.bots.classic.rivals import guessing, outlook, plans
from game.bots.classic.rivals.greedy_bot import GreedyBot
from game.bots.classic.rivals.scheming.schemer_bot import SchemerBot
from game.bots.search.guide import Features, Guide
from game.bots.search.tally import Tally
from game.bots.temperament import EVEN, Temperament
from game.rules.classic.rivals import ending
from game.rules.classic.rivals.rulebook import RULEBOOK
from game.rules.classic.state import State
from game.rules.core.chance import Stream
from game.rules.core.decisions import Decision
from game.rules.core.engine import Question, Rulebook, Step

# It comes before the refill, so that the luck of the draw never decides between two plans.
_HORIZON = "turn_over"
_MOST_GUESSES = 4


class _ImaginedRival(GreedyBot):
    """Discards Specials, as their number is known, but plays none for its text.

    Any one Special is seldom held, and would decide a playout: a guess that gave a rival Murphy's
    Law would make the search pass up a winning attack, or leave a rival's unopposed.
    """

    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        choices = tuple([choice for choice in decision.choices if choice.verb != "play"])
        return super()._make_plan(view, decision._replace(choices=choices))


class ClassicGuide(Guide[State]):
    mode = "classic"
    rulebook = RULEBOOK
    horizons = (_HORIZON,)
    searched = frozenset(plans.BY_KIND)
    steps = 650
    laborious = ("goal.threat", "goal.secret", "prey", "safety", "cards.strong")
    boons = (
        *("goal.share", "goal.near", "goal.due", "goal.threat", "goal.score"),
        *("money", "room", "strength", "prey", "cards"),
    )
    banes = ("safety",)
    foresight = 0.3
    margin = 0.004

    def guesses(self, _decision: Decision, /) -> int:
        return 1

    def doubt(self, view: State, /) -> int:
        secret_goals = sum(player.secret_goal and not player.goal for player in view.players)
        return _MOST_GUESSES if view.options.hidden_money else min(1 + secret_goals, _MOST_GUESSES)

    def greedy(self, seed: int) -> GreedyBot:
        return GreedyBot(seed)

    def schemer(self, seed: int, temperament: Temperament, /) -> SchemerBot:
        return SchemerBot(seed, temperament)

    def persona(self, seed: int, temperament: Temperament, /) -> SchemerBot:
        return self.schemer(seed, temperament)

    def instinct(self, seed: int) -> SchemerBot:
        return self.follower(seed)

    def follower(self, seed: int) -> SchemerBot:
        """One that is made anew for each playout would not know what was refused before."""
        return SchemerBot(seed, EVEN, sociable=False)

    def rival(self, seed: int) -> GreedyBot:
        return _ImaginedRival(seed, makes_offers=False)

    def imagine(self, view: State, seat: int, whim: Stream, /) -> State:
        return guessing.imagine(view, seat, whim)

    def features(self, state: State, seat: int, /) -> Features:
        return outlook.features(state, seat)

    def tally(self, state: State, seat: int, /) -> Tally:
        return tally.of_seat(state, seat, ending.standing(state, seat))

    def options(self, view: State, decision: Decision, /) -> Iterator[Plan]:
        return plans.options(view, decision)

    @cached_property
    def halting_rules(self) -> Rulebook[State]:
        """Where the end of a turn would end somebody's game, the rules run on to say so."""
        rules = super().halting_rules

        def halt_unless_decisive(state: State, step: Step) -> None:
            procedure = (RULEBOOK if _is_decisive(state) else rules)[_HORIZON]
            assert not isinstance(procedure, Question)
            procedure(state, step)

        return {**rules, _HORIZON: halt_unless_decisive}


def _is_decisive(state: State) -> bool:
    seats, player, options = state.in_order(state.first_seat), state.active, state.options
    return (
        len(seats) < 2
        or (not player.structure.groups and player.turns + 1 >= options.grace_turns)
        or (state.turn.round >= options.round_limit and state.turn.seat == seats[-1])
        or (options.marathon and not (state.deck or state.pool))
        or any(ending.has_won(state, seat) for seat in seats)
    )
