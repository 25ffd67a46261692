"""What the search must be told about a mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import ClassVar, Generic

from game.bots.bot import Plan, PlanningBot
from game.bots.search.tally import Tally
from game.bots.temperament import Temperament
from game.rules.core.chance import Stream
from game.rules.core.decisions import Decision
from game.rules.core.engine import Question, Rulebook, S, Step
from game.rules.core.events.common import Halted
from game.rules.core.verbs import DecisionKind

# Each is named "topic.detail". A hint looks for its reason in the topic that gains most.
Features = dict[str, float]


class Guide(ABC, Generic[S]):
    mode: ClassVar[str]
    rulebook: Rulebook[S]
    # The procedures before which looking ahead stops, and a position is judged.
    horizons: ClassVar[tuple[str, ...]]
    # The kinds of decision that are worth a search.
    searched: ClassVar[frozenset[DecisionKind]]
    # The budget of one choice, in imagined choices.
    steps: ClassVar[int]
    # The beginnings of the names of features that can only help, and only harm. A fit that found
    # otherwise would have mistaken a symptom for a cause, which the search would then chase.
    boons: ClassVar[tuple[str, ...]] = ()
    banes: ClassVar[tuple[str, ...]] = ()
    # The beginnings of the names of features that are too slow for a bot that does not search.
    laborious: ClassVar[tuple[str, ...]] = ()
    # The features that are parts of one amount, and so share a weight.
    tied: ClassVar[tuple[str, ...]] = ()
    # In fitting, the share of a position's result that is taken from the estimate at the next one.
    # It leaves out some of the luck of a long game.
    foresight: ClassVar[float] = 0
    # The chance of winning that a move must gain to be preferred to the greedy one.
    margin: ClassVar[float] = 0.002

    @abstractmethod
    def guesses(self, decision: Decision, /) -> int:
        """On how many guesses at the hidden cards a plan is tried, if the budget lasts."""

    def weights_name(self, _state: S, /) -> str:
        """The file in data/bots that judges this game's positions."""
        return self.mode

    def doubt(self, _view: S, /) -> int:
        """How many times as many guesses a view needs, as it hides more than cards."""
        return 1

    def budget(self, _view: S, /) -> int:
        """Fewer than `steps` where a position makes each of them dear."""
        return self.steps

    @abstractmethod
    def greedy(self, seed: int) -> PlanningBot[S]: ...

    def schemer(self, seed: int, _temperament: Temperament, /) -> PlanningBot[S]:
        """Deals, talks and gangs up. With no rival to scheme against, it is the greedy bot."""
        return self.greedy(seed)

    def master(self, _seed: int, _temperament: Temperament, /) -> PlanningBot[S] | None:
        """The bot `search`, in a mode where playouts do not add to its strength."""
        return None

    def instinct(self, seed: int) -> PlanningBot[S]:
        """Proposes the plan that the others must beat."""
        return self.greedy(seed)

    def persona(self, seed: int, _temperament: Temperament, /) -> PlanningBot[S]:
        """The instinct of a search that has a seat of its own, and so may deal and talk."""
        return self.instinct(seed)

    def rival(self, seed: int) -> PlanningBot[S]:
        """Plays another seat than the searcher's in an imagined game."""
        return self.follower(seed)

    def follower(self, seed: int) -> PlanningBot[S]:
        """Plays a seat in an imagined game."""
        return self.greedy(seed)

    @abstractmethod
    def options(self, view: S, decision: Decision, /) -> Iterable[Plan]:
        """Sensible things to do, the most promising first, as the budget may not reach them all."""

    @abstractmethod
    def imagine(self, view: S, seat: int, whim: Stream, /) -> S:
        """A copy of a view, with a guess in place of all that it hides."""

    @abstractmethod
    def features(self, state: S, seat: int, /) -> Features:
        """What bears on a seat's chance of winning, at a horizon."""

    @abstractmethod
    def tally(self, state: S, seat: int, /) -> Tally:
        """The same position in a player's terms."""

    def contenders(self, state: S) -> list[int]:
        return [seat for seat, player in enumerate(state.players) if not player.out]

    @cached_property
    def halting_rules(self) -> Rulebook[S]:
        """A game under these stops at a horizon, with an event that names it."""
        return {**self.rulebook, **dict.fromkeys(self.horizons, _halt)}

    def watched_rules(self, watch: Callable[[S, str], None]) -> Rulebook[S]:
        """The usual rules, which call `watch` with the state and the name of each horizon."""

        def watch_and_run(state: S, step: Step) -> None:
            procedure = self.rulebook[step.name]
            assert not isinstance(procedure, Question)
            watch(state, step.name)
            procedure(state, step)

        return {**self.rulebook, **dict.fromkeys(self.horizons, watch_and_run)}

    def __getstate__(self) -> dict[str, object]:
        """A guide goes to the thinker's process with its bot, but rules cannot be pickled."""
        return {name: value for name, value in vars(self).items() if name != "halting_rules"}


def _halt(state: S, step: Step) -> None:
    state.steps.clear()
    state.outbox.append(Halted(event="halt", horizon=step.name))
