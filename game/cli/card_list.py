"""A pack's cards, as the commands print them."""

from collections import Counter
from typing import Any, NamedTuple

from game.content.classic import card_text as classic_text
from game.content.inwo import card_text as inwo_text
from game.content.packs import Pack
from game.content.text import listing
from game.rules.classic.cards import RULE_KINDS
from game.rules.classic.cards import Card as ClassicCard
from game.rules.inwo.cards import Card as InwoCard
from game.rules.inwo.options import SWITCHES

_KINDS = {
    "illuminati": "Illuminati",
    "group": "Groups",
    "special": "Specials",
    "resource": "Resources",
    "plot": "Plots",
}


class Entry(NamedTuple):
    heading: str
    lines: list[str]
    record: dict[str, Any]


def entries(pack: Pack) -> list[Entry]:
    cards: list[ClassicCard | InwoCard] = list(pack.cards.values())
    order = [*_KINDS, *RULE_KINDS]
    return [_entry(card) for card in sorted(cards, key=lambda card: order.index(card.kind))]


def census(pack: Pack) -> str:
    """Of the cards that can be dealt."""
    kinds = Counter[str](card.kind for card in pack.cards.values())
    return listing(
        [f"{kinds[kind]} {name}" for kind, name in _KINDS.items() if kinds[kind]] or ["no cards"],
        "and",
    )


def _entry(card: ClassicCard | InwoCard) -> Entry:
    extras: dict[str, Any] = {"emblem": card.emblem, "set": card.card_set}
    if isinstance(card, ClassicCard):
        lines, traits = classic_text.rules_text(card), card.alignments
        numbers = {"power": card.power, "transferable": card.transferable}
        numbers |= {"resistance": card.resistance, "income": card.income}
        if card.kind in RULE_KINDS:
            extras |= {"severity": card.severity, "build": card.build, "tier": card.tier}
    else:
        lines, traits = inwo_text.rules_text(card), card.traits[:-1]
        numbers = {"power": card.power, "global": card.global_power, "resistance": card.resistance}
        extras |= {
            "attributes": card.attributes,
            "tags": card.tags,
            "needs_rival": card.needs_rival,
            "expansion": card.expansion,
        }
        if (revised := inwo_text.rules_text(card.under(SWITCHES))) != lines:
            extras["inwo2_text"] = " ".join(revised)
        extras |= {"colour": card.colour} if card.colour else {}
    if card.kind == "group":
        extras |= {"alignments": card.alignments, "arrows": card.exits}
    elif card.kind == "illuminati":
        del numbers["resistance"]
    else:
        numbers = {}
    optional = {"printed_name": card.printed_name, "picture": card.picture, "scan": card.scan}
    extras |= {key: value for key, value in optional.items() if value}
    facts = [card.kind, *(f"{name} {number}" for name, number in numbers.items()), *traits]
    record = {"name": card.name, "kind": card.kind, "text": " ".join(lines), **numbers, **extras}
    return Entry(f"{card.name} ({', '.join(facts)})", lines, record)
