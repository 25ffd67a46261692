"""What attacks are worth to a greedy player."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bots.classic.servants import precautions, windfalls
from game.bots.classic.servants.worth import MB_WORTH, group_worth
from game.rules.classic import declaring, rolling
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.servants.ending import room_on_pile, turns_left
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.decisions import Choice

# Aid uses up a card that might have led the turn's other attack.
_AID_COST_PER_POWER = 0.25
_WING = 4.0
# Money buys at least this roll, or is kept.
_WORTH_BUYING = 5


class Plan(NamedTuple):
    worth: float
    attack: Attack
    money: int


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
    root = view.active.illuminati
    spare = purse(view, attack.lead, root) - min(precautions.set_aside(view), view.treasury(root))
    held = rolling.within_cap(view, attack, spare)
    extras, aid, tied_up = windfalls.by_roll(view, attack, MB_WORTH), attack.aid, 0.0

    def spending(total: int) -> tuple[float, int]:
        return best_spending(total, rolling.below_ceiling(view, total, held), prize, extras)

    worth, money = spending(needed)
    for key in helpers(view, attack) if needed < sums.HIGHEST_SUCCESS else ():
        card = view.card(key)
        cost = tied_up + (_AID_COST_PER_POWER * card.power if view.turn.actions > 1 else 0)
        cost += precautions.cost_of_using(view, key)
        gain, less = spending(needed + card.transferable)
        if gain - cost > worth:
            worth, money, tied_up, aid = gain - cost, less, cost, (*aid, key)
            needed += card.transferable
    worth -= precautions.cost_of_using(view, attack.lead)
    return Plan(worth, attack._replace(aid=aid), money)


def control_plans(view: State, leads: list[str]) -> list[Plan]:
    prizes = {target: group_worth(view, target) for target in view.pool}
    plans = []
    for lead in leads:
        for target, prize in prizes.items():
            attack = Attack("control", lead, target)
            gain = prize - exposure(view, lead, target) + precautions.relief(view, attack)
            plans.append(support(view, attack, gain))
    return plans


def purge_plans(view: State, leads: list[str]) -> list[Plan]:
    """To destroy an uncontrolled Group is worth only the move that this averts."""
    named = [intent.card for intent in view.intents if intent.card in view.pool]
    attacks = (
        declaring.draft(view, "destroy", lead, target)
        for target in named
        for lead in leads
        if declaring.refusal(view, "destroy", lead, target) is None
    )
    return [support(view, attack, precautions.relief(view, attack)) for attack in attacks]


def opening(attack: Attack) -> tuple[Choice, Choice]:
    return Choice("attack", attack.lead, option=attack.kind), Choice("target", target=attack.target)


def payments(view: State, attack: Attack, money: int) -> Iterator[Choice]:
    """The lead's own money goes first, as the Illuminati's can back anything."""
    for offer in rolling.bribe_purses(view, attack):
        if (amount := min(money, offer.amount)) > 0:
            yield offer._replace(amount=amount)
            money -= amount
