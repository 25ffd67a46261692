"""Takes whatever looks best right now, by the appraisal of one step."""

from collections.abc import Callable

from game.bots.bot import Plan, PlanningBot
from game.bots.servants import appraisal
from game.rules.classic import rolling
from game.rules.classic.cards import Effect
from game.rules.classic.servants import threat
from game.rules.classic.state import State
from game.rules.classic.turn import PASS
from game.rules.core import sums
from game.rules.core.branches import arrow_of
from game.rules.core.decisions import Choice, Decision

_WORTH_AN_ACTION = 1.0
_POOL_WANTED = 4
_SAFE = 1


class GreedyBot(PlanningBot[State]):
    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        tactic = _TACTICS.get(decision.kind)
        cash = _plays(view, decision, "gain_money")
        return (_first(cash) or (tactic and tactic(view, decision)) or decision.choices[0],)


def _plays(view: State, decision: Decision, effect: Effect) -> list[Choice]:
    return [play for play in decision.offers("play") if view.card(play.card).ability(effect)]


def _first(choices: list[Choice]) -> Choice | None:
    return next(iter(choices), None)


def _turn(view: State, decision: Decision) -> Choice | None:
    if bribes := _plays(view, decision, "bribe"):
        return max(bribes, key=lambda play: appraisal.group_worth(view, play.target))
    if not view.turn.actions and (warps := _plays(view, decision, "extra_action")):
        return warps[0]
    leads = [offer.card for offer in decision.offers("attack") if offer.option == "control"]
    plan = appraisal.best_control(view, leads)
    if plan and plan.worth > _WORTH_AN_ACTION:
        return Choice("attack", plan.attack.lead, option="control")
    return PASS if decision.allows(PASS) else gather_money(view, decision)


def gather_money(view: State, decision: Decision) -> Choice | None:
    """Money on the Illuminati can back any attack and defend any Group."""
    nodes = view.active.structure.nodes
    inwards = [
        offer
        for offer in decision.offers("transfer")
        if offer.using == "free" and offer.target == nodes[offer.card].master
    ]
    return max(inwards, key=lambda offer: offer.amount / nodes[offer.card].depth, default=None)


def _target(view: State, _decision: Decision) -> Choice | None:
    plan = appraisal.best_control(view, [view.current_attack.lead])
    return plan and Choice("target", target=plan.attack.target)


def _support(view: State, decision: Decision) -> Choice | None:
    attack = view.current_attack
    if not attack.committed:
        wanted = appraisal.plan_control(view, attack.lead, attack.target).attack.aid
        if missing := [card for card in wanted if card not in attack.aid]:
            return Choice("aid", missing[0])
    money = appraisal.best_spending(view, attack, appraisal.group_worth(view, attack.target)).money
    offer = _first(decision.offers("pay"))
    return offer._replace(amount=min(money, offer.amount)) if offer and money else None


def _defend(view: State, decision: Decision) -> Choice | None:
    """Spend the target's own money first, as it counts double, and only if it saves something."""
    attack, offers = view.current_attack, decision.offers("pay")

    def needed_after(*payments: Choice) -> int:
        return sums.needed(threat.terms(view, rolling.with_payments(attack, payments)))

    if not offers or needed_after() <= _SAFE or needed_after(*offers) >= sums.HIGHEST_SUCCESS - 1:
        return None
    amounts = (offers[0]._replace(amount=amount) for amount in range(1, offers[0].amount))
    return next((choice for choice in amounts if needed_after(choice) <= _SAFE), offers[0])


def _place(view: State, decision: Decision) -> Choice | None:
    """Keep as many arrows open as possible."""
    structure, exits = view.active.structure, view.card(decision.card).exits
    return max(
        decision.offers("place"),
        key=lambda c: len(structure.with_puppet(c.card, exits, arrow_of(c)).open_arrows),
    )


def _buy(view: State, decision: Decision) -> Choice | None:
    wanted = min(_POOL_WANTED - len(view.pool), decision.limit(Choice("buy")), 2)
    return Choice("buy", amount=wanted) if wanted > 0 else None


def _before_servants(view: State, decision: Decision) -> Choice | None:
    danger = any(sums.chance(each.needed) > 0.5 for each in threat.forecast(view))
    if not danger:
        return None
    thinning = _plays(view, decision, "remove_group")
    strongest = max(thinning, key=lambda play: view.card(play.target).power, default=None)
    return _first(_plays(view, decision, "skip_turn")) or strongest


def _share(view: State, decision: Decision) -> Choice | None:
    root = view.active.illuminati
    return _first([offer for offer in decision.offers("transfer") if offer.target == root])


_TACTICS: dict[str, Callable[[State, Decision], Choice | None]] = {
    "income": lambda view, decision: _first(_plays(view, decision, "double_income")),
    "extra_draw": lambda view, _: Choice("draw") if len(view.pool) < _POOL_WANTED else None,
    "buy": _buy,
    "turn": _turn,
    "target": _target,
    "attack": _support,
    "rolled": lambda view, _: _first(rolling.helpful_roll_changes(view)),
    "place": _place,
    "shift": _place,
    "share": _share,
    "rival_turn": _before_servants,
    "defence": _defend,
}
