"""What the search would do in a person's place, and why."""

from typing import NamedTuple

from game.bots.bot import Plan, asked_seat
from game.bots.search import weighing
from game.bots.search.guide import Guide
from game.bots.search.prospect import Prospect
from game.bots.search.reasons import Cause, Comparison
from game.bots.search.weighing import WeighedPlan
from game.rules.core.chance import Stream
from game.rules.core.decisions import Decision
from game.rules.core.engine import S
from game.rules.core.verbs import Verb

_PLAIN_CHOICES_TRIED = 8
# These only open a menu, and are no move in themselves.
_OPENERS: tuple[Verb, ...] = ("propose", "deal", "handle", "step_in")
# After one of these, a playout may simply make the same move again.
_STEPS_BACK: tuple[Verb, ...] = ("cancel", "withdraw")
# A real edge in the chance to win: so much, or such a share of a small chance either way.
_A_REAL_EDGE, _A_REAL_SHARE, _NO_EDGE = 0.005, 0.1, 0.0005


class Advice(NamedTuple):
    plan: Plan
    reasons: tuple[Cause, ...] = ()
    # The estimated chance of winning with it; None if it was not tried.
    chance: float | None = None
    # The best move that is clearly worse, which the reasons measure it against.
    other: Plan = ()
    other_chance: float | None = None
    # The best other move, if that is about as good.
    equal: Plan = ()


def advise(guide: Guide[S], view: S, decision: Decision) -> Advice:
    """Compared to the best other move. The same position gets the same advice."""
    usual = guide.instinct(0).plan(view, decision)
    plain: list[Plan] = [
        (choice.with_amount((choice.amount + 1) // 2) if choice.amount else choice,)
        for choice in decision.choices
        if choice != usual[0] and choice.verb not in _OPENERS
    ]
    others = weighing.alternatives(guide, view, decision, usual) or plain[:_PLAIN_CHOICES_TRIED]
    verdicts = weighing.weigh(guide, view, decision, [usual], others, Stream(0))
    if not verdicts:
        return Advice(usual)
    best = weighing.best(verdicts, guide.margin)
    unlike = [each for each in verdicts if not _one_begins_the_other(each.plan, best.plan)]
    unlike.sort(key=lambda each: -each.estimate.chance)
    equals = (each.plan for each in unlike if not _beats(best, each))
    equal = next((plan for plan in equals if plan[0].verb not in _STEPS_BACK), ())
    worse = next((each for each in unlike if _beats(best, each)), None)
    if worse is None:
        return Advice(best.plan, chance=best.estimate.chance, equal=equal)
    return _against(guide, view, decision, best, worse)._replace(equal=equal)


def second_guess(guide: Guide[S], view: S, decision: Decision, made: Plan) -> Advice | None:
    """A better plan than the one that was made, if the search finds one."""
    usual = list(dict.fromkeys((made, guide.instinct(0).plan(view, decision))))
    others = weighing.alternatives(guide, view, decision, *usual)
    verdicts = weighing.weigh(guide, view, decision, usual, others, Stream(0))
    if not verdicts or (best := weighing.best(verdicts, guide.margin)).plan == made:
        return None
    return _against(guide, view, decision, best, verdicts[0])


def _one_begins_the_other(one: Plan, other: Plan) -> bool:
    return one[: len(other)] == other[: len(one)]


def _beats(best: WeighedPlan[S], other: WeighedPlan[S]) -> bool:
    chance, other_chance = best.estimate.chance, other.estimate.chance
    in_doubt = min(chance, 1 - other_chance)
    return chance - other_chance >= max(min(_A_REAL_EDGE, _A_REAL_SHARE * in_doubt), _NO_EDGE)


def _against(
    guide: Guide[S], view: S, decision: Decision, better: WeighedPlan[S], worse: WeighedPlan[S]
) -> Advice:
    seat = asked_seat(decision)
    now = [guide.tally(view, each) for each in range(len(view.players))]
    prospects = Prospect(guide, better, seat), Prospect(guide, worse, seat)
    reasons = Comparison(*prospects, now, seat).reasons()
    return Advice(better.plan, reasons, better.estimate.chance, worse.plan, worse.estimate.chance)
