"""The same classic move with more money or less: one for each chance that can be bought."""

from game.gate import defence
from game.gate.classic import bribes, stakes
from game.gate.moves import WholeMove
from game.gate.policy import Question
from game.rules.classic import declaring, rolling
from game.rules.classic.state import State
from game.rules.core import sums


def bids(question: Question[State]) -> list[WholeMove]:
    """For or against an attack that is under way."""
    rungs = bribes.ladder(question)
    return [bribes.bid(question, rung.payments, rungs) for rung in rungs if rung.payments]


def attacks(question: Question[State], move: WholeMove) -> list[WholeMove]:
    """The dearest first."""
    seat, view, _ = question
    if move.kind == "back" or move.kind == "oppose":
        return []
    attack = view.attack
    if not (attack and attack.target):
        attack = declaring.draft(view, move.kind, move.lead, move.target)
    attack = attack._replace(aid=move.aids)
    purses, bare = bribes.attackers_purses(view, attack), stakes.needed(view, attack)
    opening = [each for each in move.choices if each.verb not in ("pay", "pass", "roll")]
    found = {}
    for gap in range(max(sums.HIGHEST_SUCCESS - bare, 0) + 1):
        if not sums.chance(bare + gap):
            continue
        payments = bribes.to_close(gap, purses, attack.target)
        needed = stakes.needed(view, rolling.with_payments(attack, payments))
        odds = sums.chance(needed)
        if odds and odds != move.odds and odds not in found:
            found[odds] = move._replace(
                odds=odds,
                choices=(*opening, *payments, *bribes.closing(view, seat, purses, payments)),
                spend=bribes.spend_of(payments),
                advised=False,
                defence=defence.with_money(view, attack, needed),
            )
    return list(reversed(found.values()))
