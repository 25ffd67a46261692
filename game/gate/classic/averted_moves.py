"""Money that keeps a cultist's move averted, which a bribe should leave where it is."""

from collections.abc import Sequence

from game.gate.classic import stakes
from game.rules.classic.servants import omens
from game.rules.classic.state import State
from game.rules.core.decisions import Choice


def roused_by(view: State, payments: Sequence[Choice]) -> list[str]:
    """The cultists whose moves are averted now, and would not be after these payments."""
    if not (payments and view.intents):
        return []
    pairs = zip(
        omens.forecast(view), omens.forecast(stakes.after_paying(view, payments)), strict=True
    )
    return [now.cultist for now, then in pairs if then.chance and not now.chance]


def sparing(view: State, payments: Sequence[Choice]) -> list[Choice]:
    """As much of each payment as rouses nobody."""
    kept = []
    for payment in payments:
        amount = payment.amount
        while amount and roused_by(view, [payment.with_amount(amount)]):
            amount -= 1
        if amount:
            kept.append(payment.with_amount(amount))
    return kept
