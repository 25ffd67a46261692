"""What all attacks share: spending, the throw, and the last word on it (C6.3, C8)."""

from collections.abc import Iterable

from game.rules.classic import specials, zones
from game.rules.classic.effects_in_force import fits, in_force
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.state import Attack, Payment, State
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision, offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK
from game.rules.core.events.common import AttackDeclared, AttackFields, AttackResolved, AttackRolled
from game.rules.core.sums import Term

ROLL = Choice("roll")
# The sides that an interferer can take.
FOR, AGAINST = "for", "against"


def payment_offers(state: State, *purses: str) -> list[Choice]:
    return [
        offered("pay", card, amount=held)
        for card in dict.fromkeys(purses)
        if (held := state.treasury(card))
    ]


def within_cap(state: State, attack: Attack, money: int) -> int:
    """As much of this money as rule cards let the player still spend on an attack of their own."""
    for _, cap in in_force(state, "bribe_cap"):
        if fits(state, cap, attack.target):
            money = min(money, max(cap.amount - attack.bribes, 0))
    return money


def below_ceiling(state: State, needed: int, money: int) -> int:
    """As much of this money as may be spent on an attack that has this total so far."""
    ceiling = state.options.bribe_ceiling
    return min(money, max(ceiling - needed, 0)) if ceiling else money


def spendable(state: State, attack: Attack) -> int:
    """The most that the player can still spend on an attack of their own."""
    held = sum(map(state.treasury, {attack.lead, state.active.illuminati}))
    most = within_cap(state, attack, held)
    if most and state.options.bribe_ceiling:
        return below_ceiling(state, sums.needed(attack_terms(state, attack)), most)
    return most


def capping_card(state: State, attack: Attack) -> str:
    """The rule card, if any, that keeps the player from spending all that there is."""
    held = sum(map(state.treasury, {attack.lead, state.active.illuminati}))
    if attack.by_servants or within_cap(state, attack, held) == held:
        return ""
    caps = [each for each in in_force(state, "bribe_cap") if fits(state, each[1], attack.target)]
    return min(caps, key=lambda each: each[1].amount)[0]


def bribe_offers(state: State, attack: Attack) -> list[Choice]:
    """C8.1. Under a cap, either purse may pay all that is left of it."""
    limit = spendable(state, attack)
    return [
        offered("pay", card, amount=most)
        for card in dict.fromkeys((attack.lead, state.active.illuminati))
        if (most := min(state.treasury(card), limit))
    ]


def bribe_purses(state: State, attack: Attack) -> list[Choice]:
    """The most that can be paid in all, the lead's own money first."""
    found, left = [], spendable(state, attack)
    for card in dict.fromkeys((attack.lead, state.active.illuminati)):
        if amount := min(state.treasury(card), left):
            found.append(offered("pay", card, amount=amount))
            left -= amount
    return found


def with_payments(attack: Attack, choices: Iterable[Choice]) -> Attack:
    """The attack as it would stand after these choices to pay."""
    payments = [Payment(choice.card, choice.amount, choice.option == FOR) for choice in choices]
    return attack._replace(payments=(*attack.payments, *payments))


def pay(state: State, _step: Step, choice: Choice) -> None:
    state.attack = with_payments(state.current_attack, [choice])
    zones.move_money(state, choice.card, BANK, choice.amount, "spent")


def announce(state: State, attacker: str, terms: list[Term]) -> None:
    state.emit(
        AttackDeclared(event="attack_declared", **_describe(state.current_attack, attacker, terms))
    )


def throw(state: State, attacker: str, terms: list[Term], then: Step) -> None:
    """Close the spending, which is the step on top, and roll."""
    dice = [state.chance.die(), state.chance.die()]
    attack = state.current_attack._replace(needed=sums.needed(terms), roll=sum(dice))
    state.attack = attack
    state.emit(
        AttackRolled(
            event="attack_rolled",
            **_describe(attack, attacker, terms),
            dice=dice,
            roll=attack.roll,
            success=sums.succeeds(attack.roll, attack.needed),
            reveals=True,
        )
    )
    state.steps.pop()
    push(state, Step("rolled", seat=state.turn.seat), then)


def conclude(state: State) -> Attack:
    attack, state.attack = state.current_attack, None
    state.emit(
        AttackResolved(
            event="attack_resolved",
            kind=attack.kind,
            target=attack.target,
            by_servants=attack.by_servants,
            success=sums.succeeds(attack.roll, attack.needed),
        )
    )
    return attack


def _describe(attack: Attack, attacker: str, terms: list[Term]) -> AttackFields:
    return {
        "kind": attack.kind,
        "attacker": attacker,
        "lead": attack.lead or None,
        "target": attack.target,
        "by_servants": attack.by_servants,
        "strength": sums.strength(terms),
        "needed": sums.needed(terms),
        "terms": [term.described() for term in terms],
    }


def helpful_roll_changes(state: State) -> list[Choice]:
    """The Specials that would turn the roll just made in the player's favour."""
    attack = state.current_attack
    wanted = not attack.by_servants
    if sums.succeeds(attack.roll, attack.needed) == wanted:
        return []
    return [
        offer
        for offer in specials.offers(state, "rolled")
        if sums.succeeds(state.card(offer.card).amount_of("set_roll"), attack.needed) == wanted
    ]


def _can_turn_the_roll(state: State, _plays: list[Choice]) -> bool:
    return bool(helpful_roll_changes(state))


def _ask_after_roll(state: State, _step: Step) -> Decision:
    return specials.ask_to_play(state, "rolled", "rolled", _can_turn_the_roll)


RULES: Rulebook[State] = {
    "rolled": Question(_ask_after_roll, {"done": finish, "play": specials.play}),
}
