"""A pack's cards, narrowed by words, kind, traits and set."""

from functools import cache
from typing import NamedTuple

from game.content import card_sets, expansions, packs
from game.content.names import fold
from game.content.text import say
from game.presentation.portraits.by_game import portrait
from game.presentation.portraits.portrait import Portrait
from game.rules.core.printed import BASE_SET
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import SWITCHES

_KINDS = ("illuminati", "group", "resource", "plot", "special", "twist", "perk", "cultist")


class Entry(NamedTuple):
    kind: str
    portrait: Portrait
    # Its names, printed one included, and then all of its words.
    names: str
    words: str
    card_set: str

    @property
    def name(self) -> str:
        return self.portrait.face.name


class Catalogue:
    def __init__(self, pack: packs.Pack) -> None:
        self.pack = pack
        entries = (_entry(pack, key) for key, card in pack.cards.items() if key == card.name)
        in_order = sorted(entries, key=lambda entry: (_KINDS.index(entry.kind), entry.names))
        self.entries = {entry.name: entry for entry in in_order}
        others = {entry.card_set for entry in in_order} - {BASE_SET}
        self.sets = (BASE_SET, *sorted(others))


def _entry(pack: packs.Pack, key: str) -> Entry:
    card, shown = pack.cards[key], portrait(pack, key)
    names = f"{fold(card.name)} {fold(card.printed_name)}"
    words = fold(" ".join((card.name, names, shown.face.caption, *shown.traits, *shown.lines)))
    card_set = card_sets.printed_in(pack, key) if isinstance(pack, Pack) else BASE_SET
    return Entry(card.kind, shown, names, f"the {words}", card_set)


def set_label(name: str) -> str:
    """A set of a player's pack goes by its own name."""
    if name == BASE_SET:
        return say("menus.library.base_set")
    return say(f"packs.expansions.{name}.label") if name in expansions.shipped() else name


@cache
def shipped(name: str) -> Catalogue:
    """Of one of our packs, or of the INWO cards as they read with every fix."""
    fixed = name == "inwo2"
    return Catalogue(packs.of_game(Pack, "inwo").under(SWITCHES) if fixed else packs.load(name))


class Search(NamedTuple):
    catalogue: Catalogue
    query: str = ""
    kind: str = ""
    traits: frozenset[str] = frozenset()
    card_set: str = ""

    def results(self) -> list[Entry]:
        """The very name comes first, then names that fit, then cards whose text does."""
        query = fold(self.query)
        words = query.split()
        found = [
            entry
            for entry in self.catalogue.entries.values()
            if self.kind in ("", entry.kind)
            and self.card_set in ("", entry.card_set)
            and self.traits.issubset(entry.portrait.traits)
            and all(word in entry.words for word in words)
        ]
        return sorted(
            found,
            key=lambda entry: (fold(entry.name) != query, any(w not in entry.names for w in words)),
        )
