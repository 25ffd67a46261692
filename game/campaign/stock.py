"""The cards that a run may meet: those that are unlocked, and all of a pack's own."""

from typing import NamedTuple

from game.campaign.plan import Cards, plan
from game.content import packs
from game.content.classic.options import DEFAULT_PRESET
from game.rules.classic.cards import CardKind, Pack


class Stock(NamedTuple):
    twists: tuple[str, ...]
    perks: tuple[str, ...]
    cultists: tuple[str, ...]
    specials: tuple[str, ...]


def most_unlocks() -> int:
    return len(plan().unlocks)


def unlock(number: int) -> Cards:
    """What that unlock, counted from 1, adds."""
    return plan().unlocks[number - 1]


def stock(pack: Pack, unlocked: int) -> Stock:
    """The shipped cards go by the plan's lists, so that a new card cannot change an old code."""
    shipped = packs.of_game(Pack, DEFAULT_PRESET).cards
    lots = [plan().first_cards, *plan().unlocks[:unlocked]]

    def with_own(kind: CardKind, listed: list[str]) -> tuple[str, ...]:
        of_kind = [key for key, card in pack.cards.items() if card.kind == kind]
        own = [key for key in of_kind if key not in shipped]
        return (*(name for name in listed if name in of_kind), *own)

    return Stock(
        with_own("twist", [name for lot in lots for name in lot.twists]),
        with_own("perk", [name for lot in lots for name in lot.perks]),
        with_own("cultist", [name for lot in lots for name in lot.cultists]),
        tuple(name for name in plan().specials if name in pack.cards),
    )
