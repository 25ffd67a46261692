"""A pack's cards, narrowed by words, kind and traits."""

from functools import cache
from typing import NamedTuple

from game.content import packs
from game.content.names import fold
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import SWITCHES
from scenes.portraits.either import portrait
from scenes.portraits.portrait import Portrait

_KINDS = ("illuminati", "group", "resource", "plot", "special")


class Entry(NamedTuple):
    kind: str
    portrait: Portrait
    # Its names, printed one included, and then all of its words.
    names: str
    words: str

    @property
    def name(self) -> str:
        return self.portrait.face.name


@cache
def pack_named(name: str) -> packs.Pack:
    """A pack, or the INWO cards as they read with every fix."""
    return packs.of_game(Pack, "inwo").under(SWITCHES) if name == "inwo2" else packs.load(name)


@cache
def catalogue(pack_name: str) -> dict[str, Entry]:
    """By name, in order of kind."""
    pack, entries = pack_named(pack_name), []
    for key, card in pack.cards.items():
        if key == card.name:
            shown = portrait(pack, key)
            names = f"{fold(card.name)} {fold(card.printed_name)}"
            words = fold(
                " ".join((card.name, names, shown.face.footer, *shown.traits, *shown.lines))
            )
            entries.append(Entry(card.kind, shown, names, f"the {words}"))
    entries.sort(key=lambda entry: (_KINDS.index(entry.kind), entry.names))
    return {entry.name: entry for entry in entries}


class Search(NamedTuple):
    pack_name: str
    query: str = ""
    kind: str = ""
    traits: frozenset[str] = frozenset()

    def results(self) -> list[Entry]:
        """The very name comes first, then names that fit, then cards whose text does."""
        query = fold(self.query)
        words = query.split()
        found = [
            entry
            for entry in catalogue(self.pack_name).values()
            if self.kind in ("", entry.kind)
            and self.traits.issubset(entry.portrait.traits)
            and all(word in entry.words for word in words)
        ]
        return sorted(
            found,
            key=lambda entry: (fold(entry.name) != query, any(w not in entry.names for w in words)),
        )
