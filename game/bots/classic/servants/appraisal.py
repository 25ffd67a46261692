"""What Groups and attacks are worth to a greedy player. One plain Group is worth 10."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bots.classic.servants import windfalls
from game.rules.classic import declaring, income, rolling
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.servants.ending import room_on_pile, turns_left
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.decisions import Choice

GROUP_WORTH = 10.0
MB_WORTH = 0.25
# Aid uses up a card that might have led the turn's other attack.
_AID_COST_PER_POWER = 0.25
_FEW_ARROWS = 3
_WING = 4.0
# Money buys at least this roll, or is kept.
_WORTH_BUYING = 5


class Plan(NamedTuple):
    worth: float
    attack: Attack
    money: int


def group_worth(view: State, key: str) -> float:
    card = view.card(key)
    future = turns_left(view) / view.options.turn_limit
    scarce = len(view.active.structure.open_arrows) <= _FEW_ARROWS
    earns = card.income
    if changed := income.group_change(view, key):
        earns = max(earns + changed, 0)
    growth = len(card.exits) * (3.0 if scarce else 1.0) + 0.6 * card.power + 0.6 * earns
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
            return 0.25 * card.income * turns_left(view)
        case "aligned":
            return 14.0 if player.goal.alignment in card.alignments else 0.0
        case "every_alignment":
            others = (view.card(other) for other in player.structure.groups if other != key)
            held = {name for other in others for name in other.alignments}
            return 6.0 * sum(name not in held for name in card.alignments)
    return 0


def purse(view: State, *cards: str) -> int:
    return sum(view.treasury(card) for card in set(cards))


def exposed_wings(view: State) -> set[str]:
    """Where the Servants' die would find a target. Elsewhere their pile does not grow (S3.2)."""
    structure = view.active.structure
    return {structure.nodes[key].wing for key in structure.groups if view.card(key).power}


def exposure(view: State, lead: str, target: str) -> float:
    """What it costs to give the Servants a target on one more face of their die."""
    structure, exposed = view.active.structure, exposed_wings(view)
    wings = {structure.wing_at(arrow) for arrow in structure.open_arrows_of(lead)}
    if not view.card(target).power or not exposed or wings & exposed:
        return 0
    spare = room_on_pile(view) - turns_left(view)
    return _WING * min(max(1 - spare, 0.5), 3) * (turns_left(view) + 1) / view.options.turn_limit


def best_spending(
    needed: int, held: int, prize: float, extras: Sequence[float] = ()
) -> tuple[float, int]:
    """What the attack is worth with the money that pays best, and how much that is.

    `extras` is what rule cards add to it, by the roll needed.
    """
    best = sums.chance(needed) * prize, 0
    if extras and needed > 0:
        best = best[0] + extras[min(needed, sums.HIGHEST_SUCCESS)], 0
    for money in range(
        max(_WORTH_BUYING - needed, 1), min(held, sums.HIGHEST_SUCCESS - needed) + 1
    ):
        worth = sums.chance(needed + money) * prize - money * MB_WORTH
        best = max(best, (worth + extras[needed + money] if extras else worth, money))
    return best


def helpers(view: State, attack: Attack) -> list[str]:
    """The cards that could still aid, the strongest first."""
    cards = (card for card in view.active.structure.nodes if card not in attack.aid)
    able = (card for card in cards if declaring.aid_refusal(view, attack, card) is None)
    return sorted(able, key=lambda card: -view.card(card).transferable)


def support(view: State, attack: Attack, prize: float) -> Plan:
    """Take each aider in turn if it improves the attack, and then the money that pays best."""
    needed = sums.needed(attack_terms(view, attack))
    held = rolling.within_cap(view, attack, purse(view, attack.lead, view.active.illuminati))
    extras, aid, tied_up = windfalls.by_roll(view, attack, MB_WORTH), attack.aid, 0.0
    worth, money = best_spending(needed, held, prize, extras)
    for key in helpers(view, attack) if needed < sums.HIGHEST_SUCCESS else ():
        card = view.card(key)
        cost = tied_up + (_AID_COST_PER_POWER * card.power if view.turn.actions > 1 else 0)
        gain, less = best_spending(needed + card.transferable, held, prize, extras)
        if gain - cost > worth:
            worth, money, tied_up, aid = gain - cost, less, cost, (*aid, key)
            needed += card.transferable
    return Plan(worth, attack._replace(aid=aid), money)


def control_plans(view: State, leads: list[str]) -> list[Plan]:
    prizes = {target: group_worth(view, target) for target in view.pool}
    return [
        support(view, Attack("control", lead, target), prize - exposure(view, lead, target))
        for lead in leads
        for target, prize in prizes.items()
    ]


def opening(attack: Attack) -> tuple[Choice, Choice]:
    return Choice("attack", attack.lead, option=attack.kind), Choice("target", target=attack.target)


def payments(view: State, attack: Attack, money: int) -> Iterator[Choice]:
    """The lead's own money goes first, as the Illuminati's can back anything."""
    for offer in rolling.bribe_purses(view, attack):
        if (amount := min(money, offer.amount)) > 0:
            yield offer._replace(amount=amount)
            money -= amount
