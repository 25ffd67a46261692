"""Gathers the standing effects: what a Group or an Illuminati does by being on the table.

Rules ask here, not the cards, so a new source of effects joins in `gather` alone.
A Special is no source: it acts once, when it is played.
"""

from collections.abc import Iterable

from game.rules.classic.cards import Ability, Effect
from game.rules.classic.state import State


def gather(state: State, cards: Iterable[str], *effects: Effect) -> list[tuple[str, Ability]]:
    """Each ability with one of these effects, and the card that has it, in the order of `cards`."""
    printed, found = state.pack.cards, []
    for card in cards:
        for ability in printed[card].abilities:
            if ability.effect in effects:
                found.append((card, ability))
    return found


def bearers(state: State, cards: Iterable[str], *effects: Effect) -> list[str]:
    """Those of the cards that have one of these effects, each once."""
    found: list[str] = []
    for card, _ in gather(state, cards, *effects):
        if card not in found:
            found.append(card)
    return found


def ability_of(state: State, card: str, effect: Effect) -> Ability | None:
    """The first, if the card has several."""
    found = gather(state, (card,), effect)
    return found[0][1] if found else None


def amount_of(state: State, card: str, effect: Effect) -> int:
    """The sum, if the card has several."""
    total = 0
    for _, ability in gather(state, (card,), effect):
        total += ability.amount
    return total
