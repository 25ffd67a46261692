"""Checks that the packs of both games need: art, names given once, alignments and opposites."""

from collections.abc import Sequence
from functools import cache

from game.content.common_schema import AlignmentSpec, NamedCard
from game.content.document import Document
from game.content.names import Names, fold
from game.content.validation import Location
from game.resources import ASSETS
from game.rules.core.alignments import Alignment


@cache
def _stems(folder: str) -> list[str]:
    return sorted(path.stem for path in (ASSETS / folder).glob("*.svg"))


def drawings(folder: str) -> Names:
    """The emblems, or the glyphs."""
    return Names(folder.removesuffix("s"), _stems(folder))


class UsedNames:
    """The names that a pack has used."""

    def __init__(self) -> None:
        self._taken: set[tuple[str, str]] = set()

    def claim(self, document: Document, at: Location, what: str, name: str) -> None:
        if (what, fold(name)) in self._taken:
            document.complain(at, f'there is already {what} named "{name}"')
        self._taken.add((what, fold(name)))

    def claim_card(self, document: Document, at: Location, spec: NamedCard) -> None:
        for name in filter(None, (spec.printed_name, spec.name)):
            self.claim(document, (*at, "name"), "a card", name)

    def marks(
        self, entries: Sequence[tuple[Document, Sequence[AlignmentSpec]]], key: str = "alignments"
    ) -> dict[str, Alignment]:
        """The alignments, or the attributes, that a pack's files list under a key."""
        names = Names("alignment", (spec.name for _, specs in entries for spec in specs))
        found, places, glyphs = {}, {}, drawings("glyphs")
        doubtful = set()
        for document, specs in entries:
            for index, spec in enumerate(specs):
                at = (key, index)
                self.claim(document, (*at, "name"), "an alignment", spec.name)
                glyph = document.resolve((*at, "glyph"), spec.glyph, glyphs)
                other = spec.opposite and document.resolve((*at, "opposite"), spec.opposite, names)
                found[spec.name] = Alignment(spec.name, glyph, spec.colour, other, spec.with_itself)
                places[spec.name] = document, (*at, "opposite")
                if at in document.damaged or (spec.opposite and not other):
                    doubtful.add(spec.name)
        for name, (document, place) in places.items():
            opposite = found[name].opposite
            if opposite == name:
                document.complain(place, 'for an alignment that opposes itself, use "with_itself"')
            elif opposite and found[opposite].opposite != name and opposite not in doubtful:
                document.complain(place, f'"{opposite}" must name "{name}" as its opposite too')
        return found


def resolve_all(
    document: Document, at: Location, typed: Sequence[str], names: Names
) -> tuple[str, ...]:
    found = tuple(document.resolve((*at, index), name, names) for index, name in enumerate(typed))
    refuse_repeats(document, at, found)
    return found


def refuse_repeats(document: Document, at: Location, items: Sequence[str]) -> None:
    seen = set()
    for index, item in enumerate(items):
        if item and item in seen:
            document.complain((*at, index), f'"{item}" is listed twice')
        seen.add(item)


def refuse_opposites(
    document: Document, at: Location, held: Sequence[str], alignments: dict[str, Alignment]
) -> None:
    known = (alignments[name] for name in held if name)
    if clash := next((each for each in known if each.opposite and each.opposite in held), None):
        cause = f"a Group cannot be both {clash.name} and {clash.opposite}"
        document.complain((*at, "alignments"), cause)
