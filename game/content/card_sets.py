"""The sets that a pack's cards belong to. A game has the base set, and those that it asks for."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field

from game.rules.classic.cards import RULE_KINDS
from game.rules.classic.cards import Pack as ClassicPack
from game.rules.core.printed import BASE_SET
from game.rules.inwo.cards import STOPPERS_SET
from game.rules.inwo.cards import Pack as InwoPack

P = TypeVar("P", ClassicPack, InwoPack)


def _split(typed: object) -> object:
    if not isinstance(typed, str):
        return typed
    return sorted({name.strip().casefold() for name in typed.split(",")} - {""})


# The option: names with commas between.
Listed = Annotated[tuple[str, ...], BeforeValidator(_split), Field(max_length=50)]


def optional(pack: ClassicPack | InwoPack) -> list[str]:
    """The stoppers are not among them, as the rules take those out of a deck by their switch."""
    always = {BASE_SET, STOPPERS_SET} if isinstance(pack, InwoPack) else {BASE_SET}
    dealt = (card for card in pack.cards.values() if card.kind not in RULE_KINDS)
    unread = pack.expansions if isinstance(pack, InwoPack) else ()
    return sorted({*unread, *(card.card_set for card in dealt)} - always)


def needed(pack: InwoPack, cards: Iterable[str]) -> tuple[str, ...]:
    """The sets that a game must have for these cards to be in it."""
    return tuple(sorted({pack.cards[name].card_set for name in cards} - {BASE_SET, STOPPERS_SET}))


def printed_in(pack: InwoPack, name: str) -> str:
    """A card's set, which for a victory stopper is its expansion."""
    card = pack.cards[name]
    bringers = (each for each, stoppers in pack.expansions.items() if card.name in stoppers)
    return next(bringers, card.card_set) if card.card_set == STOPPERS_SET else card.card_set


def only(pack: P, wanted: Collection[str], rule_cards: Collection[str] = ()) -> P:
    """The pack as if it had never had its other sets, so that they cannot change a deal.

    Of its rule cards it keeps those that are named, whatever their set.
    """
    unwanted = set(optional(pack)) - set(wanted)
    kept = {
        key: card
        for key, card in pack.cards.items()
        if (key in rule_cards if card.kind in RULE_KINDS else card.card_set not in unwanted)
    }
    return pack if len(kept) == len(pack.cards) else replace(pack, cards=kept)
