"""Plays an imagined game on to its horizon, following both results of each attack's roll."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

from game.bots.bot import Plan, PlanningBot
from game.bots.search import estimate
from game.bots.search.estimate import Estimate
from game.bots.search.guide import Guide
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.rules.core.engine import Game, S
from game.rules.core.events import Event
from game.rules.core.events.classic import MoveRolled
from game.rules.core.events.common import AttackRolled

# A line of play less likely than this goes on along its likelier rolls alone.
_WORTH_SPLITTING = 0.12


class OutOfStepsError(Exception):
    pass


class _Line(NamedTuple, Generic[S]):
    # How likely it is.
    share: float
    game: Game[S]
    # Those of its latest choice.
    events: list[Event]


class Ending(NamedTuple, Generic[S]):
    """Where one line of play stopped."""

    share: float
    state: S
    estimate: Estimate


class Playouts(Generic[S]):
    """All the playouts for one choice, which share a budget."""

    def __init__(self, guide: Guide[S], seat: int, steps: int) -> None:
        self._guide, self._seat = guide, seat
        self.steps_left = steps

    def endings(self, world: Game[S], plan: Plan) -> list[Ending[S]]:
        """Where a plan leads, if everybody then plays greedily."""
        bots = self._followers(world)
        bots[self._seat].intend(plan[1:])
        lines = self._step(_Line(1.0, world.copy(), []), plan[0])
        return list(self._ends(lines, bots))

    def _followers(self, game: Game[S]) -> list[PlanningBot[S]]:
        guide, seats = self._guide, range(len(game.state.players))
        return [guide.follower(n) if n == self._seat else guide.rival(n) for n in seats]

    def _ends(self, lines: list[_Line[S]], bots: list[PlanningBot[S]]) -> Iterator[Ending[S]]:
        """The likeliest line keeps the bots, with their plans."""
        while True:
            line, *others = lines
            for other in others:
                yield from self._ends([other], self._followers(other.game))
            decision = line.game.decision
            if decision is None:
                yield Ending(line.share, line.game.state, self._judge(line))
                return
            seat = decision.seats[0]
            lines = self._step(line, bots[seat].choose(line.game.state, decision.for_seat(seat)))

    def _apply(self, game: Game[S], choice: Choice) -> list[Event]:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise OutOfStepsError
        return game.apply(choice)

    def _step(self, line: _Line[S], choice: Choice) -> list[_Line[S]]:
        """Where a choice leads, the likelier first. An attack's roll is made again, to fall the
        other way, so that luck never decides between two plans."""
        share, game, _ = line
        twin = game.copy()
        events = self._apply(game, choice)
        roll = _attack_roll(events)
        if roll is None or not sums.chance(roll["needed"]):
            return [_Line(share, game, events)]
        twin.state.chance.scripted_dice = _dice(roll["needed"], success=not roll["success"])
        other_events = self._apply(twin, choice)
        other = _attack_roll(other_events)
        if other is None or (other["needed"], not other["success"]) != (
            roll["needed"],
            roll["success"],
        ):
            return [_Line(share, game, events)]  # other dice came first
        chance = sums.chance(roll["needed"])
        chance = chance if roll["success"] else 1 - chance
        both = [
            _Line(share * chance, game, events),
            _Line(share * (1 - chance), twin, other_events),
        ]
        both.sort(key=lambda each: -each.share)
        return both if share >= _WORTH_SPLITTING else [both[0]._replace(share=share)]

    def _judge(self, line: _Line[S]) -> Estimate:
        state = line.game.state
        if state.outcome:
            return estimate.of_outcome(state, self._seat)
        horizon = next(event["horizon"] for event in line.events if event["event"] == "halt")
        return estimate.at_horizon(self._guide, state, self._seat, horizon)


def _attack_roll(events: list[Event]) -> AttackRolled | MoveRolled | None:
    """A cultist's roll counts as one."""
    for event in events:
        if event["event"] == "attack_rolled" or event["event"] == "move_rolled":
            return event
    return None


def _dice(needed: int, *, success: bool) -> tuple[int, int]:
    """The commonest roll with that result."""
    rolls = (roll for roll in sums.ROLLS if sums.succeeds(roll, needed) == success)
    total = max(rolls, key=sums.ways_to_roll)
    return total // 2, total - total // 2
