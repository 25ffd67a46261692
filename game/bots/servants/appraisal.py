"""What Groups and attacks are worth to a greedy player. One plain Group is worth 10."""

from typing import NamedTuple

from game.rules.classic import declaring
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.servants.ending import TURNS
from game.rules.classic.state import Attack, State
from game.rules.core import sums

GROUP_WORTH = 10.0
MB_WORTH = 0.25
# Aid uses up a card that might have led the turn's other attack.
_AID_COST_PER_POWER = 0.25
_FEW_ARROWS = 3


class Plan(NamedTuple):
    worth: float
    attack: Attack
    money: int


def group_worth(view: State, key: str) -> float:
    card = view.card(key)
    future = (TURNS - view.turn.number) / TURNS
    scarce = len(view.active.structure.open_arrows) <= _FEW_ARROWS
    growth = len(card.exits) * (3.0 if scarce else 1.0) + 0.6 * card.power + 0.6 * card.income
    return GROUP_WORTH + future * growth + _goal_worth(view, key)


def _goal_worth(view: State, key: str) -> float:
    card, player = view.card(key), view.active
    if player.goal is None:
        return 0
    match player.goal.kind:
        case "power":
            return 2.0 * card.power
        case "transferable":
            return 2.0 * card.transferable
        case "money":
            return 0.25 * card.income * (TURNS - view.turn.number)
        case "aligned":
            return 14.0 * (player.goal.alignment in card.alignments)
        case "every_alignment":
            others = (view.card(other) for other in player.structure.groups if other != key)
            held = {name for other in others for name in other.alignments}
            return 6.0 * sum(name not in held for name in card.alignments)
    return 0


def purse(view: State, *cards: str) -> int:
    return sum(view.treasury(card) for card in set(cards))


def best_spending(view: State, attack: Attack, prize: float) -> Plan:
    """The money that gives this attack its highest expected gain."""
    needed = sums.needed(attack_terms(view, attack))
    most = min(purse(view, attack.lead, view.active.illuminati), sums.HIGHEST_SUCCESS - needed)
    aid_cost = _AID_COST_PER_POWER * sum(view.card(card).power for card in attack.aid)
    worth, money = max(
        (sums.chance(needed + money) * prize - money * MB_WORTH, money)
        for money in range(max(most, 0) + 1)
    )
    return Plan(worth - aid_cost * (view.turn.actions > 1), attack, money)


def plan_control(view: State, lead: str, target: str) -> Plan:
    """Take each aider in turn, strongest first, if it improves the attack."""
    prize = group_worth(view, target)
    plan = best_spending(view, declaring.draft(view, "control", lead, target), prize)
    for card in sorted(view.active.structure.nodes, key=lambda c: -view.card(c).transferable):
        if declaring.aid_refusal(view, plan.attack, card) is None:
            aided = best_spending(view, plan.attack._replace(aid=(*plan.attack.aid, card)), prize)
            plan = aided if aided.worth > plan.worth else plan
    return plan


def best_control(view: State, leads: list[str]) -> Plan | None:
    plans = [plan_control(view, lead, target) for lead in leads for target in view.pool]
    return max(plans, key=lambda plan: plan.worth, default=None)
