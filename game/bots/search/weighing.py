"""Compares the plans for one decision, within a budget of steps."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from typing import Generic, NamedTuple

from game.bots.bot import Plan, asked_seat
from game.bots.search import estimate
from game.bots.search.estimate import Estimate
from game.bots.search.guide import Guide
from game.bots.search.playout import Ending, OutOfStepsError, Playouts
from game.rules.core.chance import Chance, Stream
from game.rules.core.decisions import Decision
from game.rules.core.engine import Game, S

_FINALISTS = 3


class WeighedPlan(NamedTuple, Generic[S]):
    plan: Plan
    estimate: Estimate
    # Of all the guesses that it was tried on.
    endings: list[Ending[S]]


def weigh(
    guide: Guide[S],
    view: S,
    decision: Decision,
    usual: list[Plan],
    others: list[Plan],
    whim: Stream,
) -> list[WeighedPlan[S]]:
    """The `usual` plans and the best of the others, in that order; fewer if steps run out.

    All are tried on the same guesses at the hidden cards. After each guess the worse half of the
    others is dropped.
    """
    playouts = Playouts(guide, asked_seat(decision), guide.budget(view))
    tried: dict[Plan, list[list[Ending[S]]]] = {plan: [] for plan in (*usual, *others)}
    for _ in range(guide.guesses(decision) * guide.doubt(view)):
        found = _try_all(playouts, _world(guide, view, decision, whim), tried)
        if len(found) < len(tried) and any(tried.values()):
            break  # plans are compared only on guesses that all of them were tried on
        tried = {plan: [*tried[plan], value] for plan, value in found.items()}
        left = [plan for plan in tried if plan not in usual]
        left.sort(key=lambda plan: -_mean(tried[plan]).chance)
        for plan in left[max(len(left) // 2, _FINALISTS) :]:
            del tried[plan]
    return [
        WeighedPlan(plan, _mean(guesses), list(chain(*guesses))) for plan, guesses in tried.items()
    ]


def alternatives(guide: Guide[S], view: S, decision: Decision, *usual: Plan) -> list[Plan]:
    if decision.kind not in guide.searched or len(decision.choices) == 1:
        return []
    plans = dict.fromkeys(guide.options(view, decision))
    return [plan for plan in plans if plan not in usual and decision.allows(plan[0])]


def best(verdicts: list[WeighedPlan[S]], margin: float) -> WeighedPlan[S]:
    """The first, unless another is clearly better."""
    top = max(verdicts, key=lambda each: each.estimate.chance)
    return top if top.estimate.chance > verdicts[0].estimate.chance + margin else verdicts[0]


def _world(guide: Guide[S], view: S, decision: Decision, whim: Stream) -> Game[S]:
    state = guide.imagine(view, asked_seat(decision), whim)
    state.chance = Chance.seeded(whim.next())
    game = Game(guide.halting_rules, state)
    game.decision = decision
    return game


def _try_all(
    playouts: Playouts[S], world: Game[S], plans: Iterable[Plan]
) -> dict[Plan, list[Ending[S]]]:
    found = {}
    with suppress(OutOfStepsError):
        for plan in plans:
            found[plan] = playouts.endings(world, plan)
    return found


def _mean(guesses: list[list[Ending[S]]]) -> Estimate:
    values = (estimate.blend([(end.share, end.estimate) for end in ends]) for ends in guesses)
    return estimate.blend([(1.0, value) for value in values])
