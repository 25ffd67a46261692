"""Takes whatever looks best right now, by the appraisal of one step."""

from collections.abc import Callable, Sequence
from heapq import nlargest

from game.bots.bot import Plan, PlanningBot
from game.bots.classic.servants import appraisal, precautions
from game.bots.classic.servants.worth import group_worth
from game.rules.classic import costs, rolling
from game.rules.classic.cards import AttackKind, Effect
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.servants import ending, threat
from game.rules.classic.state import State
from game.rules.classic.turn import PASS
from game.rules.core import sums
from game.rules.core.branches import arrow_of
from game.rules.core.decisions import Choice, Decision
from game.rules.core.verbs import DecisionKind

_WORTH_AN_ACTION = 1.0
POOL_WANTED = 5
_SAFE = 1


class GreedyBot(PlanningBot[State]):
    def _make_plan(self, view: State, decision: Decision, /) -> Sequence[Choice]:
        tactic = _TACTICS.get(decision.kind)
        return _plays(view, decision, "gain_money")[:1] or (
            tactic(view, decision) if tactic else ()
        )


def _plays(view: State, decision: Decision, effect: Effect) -> list[Choice]:
    return [play for play in decision.offers("play") if view.card(play.card).ability(effect)]


def _turn(view: State, decision: Decision) -> Sequence[Choice]:
    if bribes := _plays(view, decision, "bribe"):
        return [max(bribes, key=lambda play: group_worth(view, play.target))]
    if not view.turn.actions and (warps := _plays(view, decision, "extra_action")):
        return warps[:1]
    plans = [
        *appraisal.control_plans(view, leads_to(decision, "control")),
        *appraisal.purge_plans(view, leads_to(decision, "destroy")),
    ]
    plan = max(plans, key=lambda each: each.worth, default=None)
    if escape := precautions.best_escape(view, decision, plan.worth if plan else 0):
        return escape
    if last_use := _hand_in_what_would_be_stolen(view, decision):
        return last_use
    if plan and plan.worth > _WORTH_AN_ACTION:
        return *appraisal.opening(plan.attack), *_backing(view, plan, ())
    free = [offer for offer in decision.offers("transfer") if offer.using == costs.FREE]
    if transfer := precautions.best_transfer(view, free):
        return transfer
    return [PASS] if decision.allows(PASS) else gather_money(view, decision)


def _hand_in_what_would_be_stolen(view: State, decision: Decision) -> Sequence[Choice]:
    doomed = (card for card in view.active.hand if not precautions.price(view, card))
    special = next(doomed, None)
    return gather_money(view, decision, special) if special else ()


def leads_to(decision: Decision, kind: AttackKind) -> list[str]:
    return [offer.card for offer in decision.offers("attack") if offer.option == kind]


def _backing(view: State, plan: appraisal.Plan, aiding: tuple[str, ...]) -> Plan:
    aid = (Choice("aid", card) for card in plan.attack.aid if card not in aiding)
    return *aid, *appraisal.payments(view, plan.attack, plan.money), rolling.ROLL


def gather_money(view: State, decision: Decision, using: str = costs.FREE) -> Sequence[Choice]:
    """Money on the Illuminati can back any attack and defend any Group."""
    nodes = view.active.structure.nodes
    inwards = [
        offer
        for offer in decision.offers("transfer")
        if offer.using == using and offer.target == nodes[offer.card].master
        if precautions.change_by_transfer(view, offer) >= 0
    ]
    return nlargest(1, inwards, key=lambda offer: offer.amount / nodes[offer.card].depth)


def _target(view: State, decision: Decision) -> Sequence[Choice]:
    attack = view.current_attack
    plans = appraisal.control_plans(view, [attack.lead]) if attack.kind == "control" else []
    best = nlargest(1, plans, key=lambda plan: plan.worth)
    return [Choice("target", target=plan.attack.target) for plan in best] or decision.choices[-1:]


def _support(view: State, _decision: Decision) -> Plan:
    attack = view.current_attack
    prize = group_worth(view, attack.target) + precautions.relief(view, attack)
    plan = appraisal.support(view, attack, prize)
    return _backing(view, plan, attack.aid)


def defence(view: State, decision: Decision, aim: int) -> Plan:
    """Buy the attack down to `aim`, with the target's own money first, as it counts double."""
    attack, choices = view.current_attack, list[Choice]()
    needed = sums.needed(threat.terms(view, attack))
    excess = needed - threat.bought_down(view, needed, aim)
    for offer in decision.offers("pay"):
        worth = OWN_TREASURY_WORTH if offer.card == attack.target else 1
        if (amount := min(-(-excess // worth), offer.amount)) > 0:
            choices.append(offer._replace(amount=amount))
            excess -= amount * worth
    return *choices, rolling.ROLL


def defend(view: State, decision: Decision) -> Plan:
    """Money is kept if it would save next to nothing."""
    all_in = rolling.with_payments(view.current_attack, decision.offers("pay"))
    hopeless = sums.needed(threat.terms(view, all_in)) >= sums.HIGHEST_SUCCESS - 1
    return () if hopeless else defence(view, decision, _SAFE)


def _place(view: State, decision: Decision) -> Sequence[Choice]:
    """Give the Servants no new side to hit, and keep as many arrows open as possible."""
    structure, card = view.active.structure, view.card(decision.card)
    exposed = appraisal.exposed_wings(view)

    def merit(offer: Choice) -> tuple[bool, int]:
        after = structure.with_puppet(offer.card, card.exits, arrow_of(offer))
        return bool(card.power) and after.nodes[offer.card].wing in exposed, len(after.open_arrows)

    return nlargest(1, decision.offers("place"), key=merit)


def buy(view: State, decision: Decision) -> Sequence[Choice]:
    wanted = min(POOL_WANTED - len(view.pool), decision.limit(Choice("buy")), 2)
    return [Choice("buy", amount=wanted)] if wanted > 0 else []


def before_servants(view: State, decision: Decision) -> Sequence[Choice]:
    skips, thinning = _plays(view, decision, "skip_turn"), _plays(view, decision, "remove_group")
    if skips and ending.room_on_pile(view) <= 0:
        return skips[:1]
    if not (skips or thinning) or all(sums.chance(t.needed) < 0.5 for t in threat.forecast(view)):
        return []
    return skips[:1] or nlargest(1, thinning, key=lambda play: view.card(play.target).power)


def _share(view: State, decision: Decision) -> Sequence[Choice]:
    root = view.active.illuminati
    offers = decision.offers("transfer")
    inwards = (offer for offer in offers if offer.target == root)
    safe = [offer for offer in inwards if precautions.change_by_transfer(view, offer) >= 0]
    return precautions.best_transfer(view, offers) or safe[:1]


def _rearrange(view: State, decision: Decision) -> Sequence[Choice]:
    if not view.active.aside:
        return precautions.best_escape(view, decision, 0)
    # A puppet that the move left without its arrow needs another.
    stranded = [offer for offer in decision.offers("move") if offer.card in view.active.aside]
    return stranded[:1]


_TACTICS: dict[DecisionKind, Callable[[State, Decision], Sequence[Choice]]] = {
    "income": lambda view, decision: _plays(view, decision, "double_income")[:1],
    "extra_draw": lambda view, d: d.offers("draw") if len(view.pool) < POOL_WANTED else [],
    "buy": buy,
    "turn": _turn,
    "target": _target,
    "attack": _support,
    "rolled": lambda view, _: rolling.helpful_roll_changes(view)[:1],
    "place": _place,
    "shift": _place,
    "share": _share,
    "rearrange": _rearrange,
    "rival_turn": before_servants,
    "defence": defend,
}
