"""The automatic takeover, and its place, each judged by the turn that would follow."""

from game.bots.bot import Plan
from game.bots.inwo.rivals import housekeeping, lookahead, turn_plan
from game.bots.inwo.rivals.fitted_appraisal import FittedAppraiser
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Step


def best(judge: FittedAppraiser, decision: Decision, count: int) -> Plan:
    """Of the likeliest so many, and of a few Resources."""

    def merit(offer: Choice) -> float:
        resistance = judge.view.card(offer.card).resistance
        return _prospect(judge, decision, offer) + judge.leanings.resistance * resistance

    ranked = housekeeping.takeovers(judge.view, decision)
    resources = [each for each in ranked[count:] if judge.view.card(each.card).kind == "resource"]
    offers = [*ranked[:count], *resources[: count // 3]]
    return (max(offers, key=merit),) if len(offers) > 1 else tuple(offers)


def best_place(judge: FittedAppraiser, decision: Decision, count: int) -> Plan:
    """The safest place is often the last arrow of a card that had better lead an attack."""
    by_master: dict[str, Choice] = {}
    for offer in reversed(housekeeping.places(judge.view, decision, judge.danger)):
        by_master.setdefault(offer.target, offer)
    offers = list(by_master.values())[:count]
    if len(offers) == 1:
        return tuple(offers)
    return (max(offers, key=lambda offer: _prospect(judge, decision, offer)),)


def _prospect(judge: FittedAppraiser, decision: Decision, choice: Choice) -> float:
    state = lookahead.after(judge, decision, choice, Step("tokens", seat=judge.seat))
    state = lookahead.with_links(state, judge.seat)
    return judge.worth(state) + turn_plan.afresh(judge, state).worth
