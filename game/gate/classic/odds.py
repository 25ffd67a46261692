"""The chance of the roll that a classic choice leads to or changes."""

from game.gate.policy import Question
from game.rules.classic import declaring, rolling
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.servants import threat
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.decisions import Choice


def of_choices(question: Question[State]) -> list[float | None]:
    attacks = (_attack_after(question, choice) for choice in question.decision.choices)
    return [_chance(question.view, attack) if attack else None for attack in attacks]


def by_amount(view: State, payment: Choice) -> list[float]:
    """For 1 MB, 2 MB and so on, up to the least that buys all that the highest would."""
    attack = view.current_attack
    now = _needed(view, attack)
    worth = _needed(view, rolling.with_payments(attack, [payment.with_amount(1)])) - now
    chances = [sums.chance(now + worth * amount) for amount in range(1, payment.amount + 1)]
    return chances[: chances.index(chances[-1]) + 1]


def _chance(view: State, attack: Attack) -> float:
    return sums.chance(_needed(view, attack))


def _needed(view: State, attack: Attack) -> int:
    terms = threat.terms if attack.by_servants else attack_terms
    return sums.needed(terms(view, attack))


def _attack_after(question: Question[State], choice: Choice) -> Attack | None:
    _, view, decision = question
    attack = view.attack
    if decision.kind == "whisperer":
        return Attack("destroy", choice.card, decision.card)
    if attack is None or decision.kind not in ("target", "attack", "spending", "defence"):
        return None
    match choice.verb:
        case "target":
            return declaring.draft(view, attack.kind, attack.lead, choice.target)
        case "aid":
            return attack._replace(aid=(*attack.aid, choice.card))
        case "withdraw":
            return attack._replace(aid=tuple(card for card in attack.aid if card != choice.card))
        case "pay":
            return rolling.with_payments(attack, [choice])
        case "roll" | "pass" | "declare" | "privilege" | "buy_privilege":
            return attack
    return None
