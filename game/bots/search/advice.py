"""What the search would do in a person's place, and why."""

from typing import NamedTuple

from game.bots.bot import Plan
from game.bots.search import estimate, weighing
from game.bots.search.guide import Guide
from game.bots.search.weighing import WeighedPlan
from game.rules.core.chance import Stream
from game.rules.core.decisions import Decision
from game.rules.core.engine import S

_PLAIN_CHOICES_TRIED = 8


class Advice(NamedTuple):
    plan: Plan
    # In what it does better than the other moves; empty if they are all alike, or were not tried.
    topic: str = ""
    # The estimated chance of winning with it, and with the move that it is compared to.
    chance: float | None = None
    other_chance: float | None = None


def advise(guide: Guide[S], view: S, decision: Decision) -> Advice:
    """Compared to the best other move. The same position gets the same advice."""
    usual = guide.instinct(0).plan(view, decision)
    plain: list[Plan] = [
        (choice,) for choice in decision.choices if choice != usual[0] and not choice.amount
    ]
    others = weighing.alternatives(guide, view, decision, usual) or plain[:_PLAIN_CHOICES_TRIED]
    verdicts = weighing.weigh(guide, view, decision, [usual], others, Stream(0))
    if not verdicts:
        return Advice(usual)
    best = weighing.best(verdicts, guide.margin)
    unlike = [each for each in verdicts if each.plan != best.plan[: len(each.plan)]]
    if not unlike:
        return Advice(best.plan, chance=best.estimate.chance)
    runner_up = max(each.estimate.chance for each in unlike)
    return Advice(best.plan, _forte(best, unlike), best.estimate.chance, runner_up)


def second_guess(guide: Guide[S], view: S, decision: Decision, made: Plan) -> Advice | None:
    """A better plan than the one that was made, if the search finds one."""
    usual = list(dict.fromkeys((made, guide.instinct(0).plan(view, decision))))
    others = weighing.alternatives(guide, view, decision, *usual)
    verdicts = weighing.weigh(guide, view, decision, usual, others, Stream(0))
    if not verdicts or (best := weighing.best(verdicts, guide.margin)).plan == made:
        return None
    topic = _forte(best, verdicts[:1])
    return Advice(best.plan, topic, best.estimate.chance, verdicts[0].estimate.chance)


def _forte(best: WeighedPlan, others: list[WeighedPlan]) -> str:
    usual = estimate.blend([(1.0, each.estimate) for each in others]).topics
    edges = {topic: own - usual.get(topic, 0) for topic, own in best.estimate.topics.items()}
    # A line that wins has no features, so they cannot be compared with it.
    if edges.get("win", 0) > 1:
        return "win"
    return max((topic for topic in edges if edges[topic] > 0), key=edges.__getitem__, default="")
