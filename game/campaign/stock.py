"""The rule cards that a run may meet, and those that each unlock adds."""

from collections.abc import Iterable
from typing import NamedTuple

from game.campaign.plan import plan
from game.content import packs
from game.content.classic.options import DEFAULT_PRESET
from game.rules.classic.cards import Card, Pack


class Stock(NamedTuple):
    # Each with its severity.
    twists: dict[str, int]
    # Each with its build.
    perks: dict[str, str]
    cultists: tuple[str, ...]


def most_unlocks() -> int:
    return plan().unlocks


def unlock(number: int) -> Stock:
    """What that unlock, counted from 1, adds of the shipped cards."""
    cards = packs.of_game(Pack, DEFAULT_PRESET).cards.values()
    return _sorted_out(card for card in cards if card.tier == number)


def stock(pack: Pack, unlocked: int) -> Stock:
    """A pack's own card of a tier beyond the last comes with the last."""
    cards = pack.cards.values()
    return _sorted_out(card for card in cards if min(card.tier, most_unlocks()) <= unlocked)


def _sorted_out(cards: Iterable[Card]) -> Stock:
    """A twist of no severity, and a cultist that has a leg to itself, never come by chance."""
    found, fixed = list(cards), {leg.cultist for leg in plan().legs}
    return Stock(
        {card.name: card.severity for card in found if card.kind == "twist" and card.severity},
        {card.name: card.build for card in found if card.kind == "perk"},
        tuple(card.name for card in found if card.kind == "cultist" and card.name not in fixed),
    )
