"""The figures on a card as twists, perks and the cult have changed them, for a table to show."""

from typing import Literal, NamedTuple

from game.rules.classic import income, modifiers
from game.rules.classic.state import State


class Changed(NamedTuple):
    stat: Literal["resistance", "income"]
    printed: int
    now: int
    # Each rule card, and what it adds.
    causes: tuple[tuple[str, int], ...]
    # What the cult then keeps of an Income.
    skimmed: int = 0


def changes(state: State, key: str) -> tuple[Changed, ...]:
    """An uncontrolled Group's Income is what it would earn the player."""
    card = state.card(key)
    if card.kind != "group" and key != state.active.illuminati:
        return ()
    found = []
    if card.kind == "group" and (causes := modifiers.resistance_changes(state, key)):
        now = card.resistance + sum(amount for _, amount in causes)
        found.append(Changed("resistance", card.resistance, now, tuple(causes)))
    found.append(_income(state, key))
    return tuple(each for each in found if each.now != each.printed)


def before_the_deal(printed_income: int, skim_percent: int) -> tuple[Changed, ...]:
    """What the cult will leave of an Illuminati's Income."""
    skimmed = income.skim(printed_income, skim_percent)
    change = Changed("income", printed_income, printed_income - skimmed, (), skimmed)
    return (change,) if skimmed else ()


def _income(state: State, key: str) -> Changed:
    printed, causes = state.card(key).income, income.rule_changes(state, key)
    earned = max(max(printed, 0) + income.rule_change(state, key), 0)
    kept, upkeep = income.after_skim(state, earned), min(printed, 0)
    return Changed("income", printed, kept + upkeep, tuple(causes), skimmed=earned - kept)
