"""Builds an INWO pack from its files."""

from collections.abc import Iterator, Sequence

from game.content import pack_parts, salvage
from game.content.common_schema import NamedCard
from game.content.document import Document
from game.content.inwo.card_builder import CardBuilder
from game.content.inwo.pack_schema import PackFile
from game.content.inwo.selector_parser import KINDS, RELATIONS, RULE_TAGS, SelectorParser
from game.content.names import Names
from game.content.validation import Location
from game.rules.inwo.cards import CardKind, Pack

_SECTIONS: dict[str, CardKind] = {
    "illuminati": "illuminati",
    "groups": "group",
    "resources": "resource",
    "plots": "plot",
}


def _card_entries(spec: PackFile) -> Iterator[tuple[NamedCard, CardKind, Location]]:
    for key, kind in _SECTIONS.items():
        for index, entry in enumerate(getattr(spec, key)):
            yield entry, kind, (key, index)


def build(documents: Sequence[Document], default_name: str, removed: Sequence[str]) -> Pack:
    """The pack is sound only if the documents are left with no problems."""
    files = [(document, salvage.sound_part(document, PackFile)) for document in documents]
    register = pack_parts.UsedNames()
    alignments = register.marks([(document, spec.alignments) for document, spec in files])
    attributes = register.marks([(d, spec.attributes) for d, spec in files], "attributes")
    tags = (*RULE_TAGS, *(tag for _, spec in files for tag in spec.tags))
    known = {
        "alignments": Names("alignment", alignments),
        "attributes": Names("attribute", attributes),
        "tags": Names("tag", tags),
    }
    traits = Names("trait", (*alignments, *attributes, *tags, *KINDS))
    listed = (card.name for _, spec in files for card, _, _ in _card_entries(spec))
    names, emblems = Names("card", (*removed, *listed)), pack_parts.drawings("emblems")
    words = Names("word", (*RELATIONS, *traits))
    cards = {}
    for document, spec in files:
        builder = CardBuilder(SelectorParser(document, traits, names, words), known, emblems)
        for entry, kind, at in _card_entries(spec):
            register.claim_card(document, at, entry)
            if " #" in entry.name:
                document.complain((*at, "name"), 'a name cannot hold " #", which marks a copy')
            card = cards[entry.name] = builder.card(entry, kind, at)
            pack_parts.refuse_opposites(document, at, card.alignments, alignments)
    name = next((spec.name for _, spec in files if spec.name), default_name)
    # In order of name, so that a seed's deal does not depend on how the files are arranged.
    return Pack(name, alignments, attributes, dict(sorted(cards.items())))
