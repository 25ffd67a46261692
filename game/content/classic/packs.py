"""Builds a classic pack from its files."""

from collections.abc import Iterator, Sequence

from game.content import pack_parts, salvage
from game.content.classic.card_builder import CardBuilder
from game.content.classic.pack_schema import CardSpec, PackFile, RuleCardSpec
from game.content.document import Document
from game.content.names import Names
from game.content.validation import Location
from game.rules.classic.cards import Card, CardKind, Pack


def _card_entries(spec: PackFile) -> Iterator[tuple[CardSpec | RuleCardSpec, CardKind, Location]]:
    sections: list[tuple[str, CardKind, Sequence[CardSpec | RuleCardSpec]]] = [
        ("illuminati", "illuminati", spec.illuminati),
        ("groups", "group", spec.groups),
        ("specials", "special", spec.specials),
        ("twists", "twist", spec.twists),
        ("perks", "perk", spec.perks),
        ("cultists", "cultist", spec.cultists),
    ]
    for key, kind, entries in sections:
        for index, entry in enumerate(entries):
            yield entry, kind, (key, index)


def build(documents: Sequence[Document], default_name: str, removed: Sequence[str]) -> Pack:
    """The pack is sound only if the documents are left with no problems."""
    files = [(document, salvage.sound_part(document, PackFile)) for document in documents]
    register = pack_parts.UsedNames()
    alignments = register.marks([(document, spec.alignments) for document, spec in files])
    listed = (card.name for _, spec in files for card, _, _ in _card_entries(spec))
    names = Names("alignment", alignments), Names("card", (*removed, *listed))
    emblems = pack_parts.drawings("emblems")
    cards: dict[str, Card] = {}
    built = []
    for document, spec in files:
        builder = CardBuilder(document, *names, emblems)
        for entry, kind, at in _card_entries(spec):
            card = cards[entry.name] = builder.card(entry, kind, at)
            built.append((document, at, card))
            register.claim_card(document, at, entry)
            for key in (f"{card.name} #{n}" for n in range(2, card.count + 1)):
                register.claim(document, at, "a card", key)
                cards[key] = card
    name = next((spec.name for _, spec in files if spec.name), default_name)
    # In order of name, so that a seed's deal does not depend on how the files are arranged.
    pack = Pack(name, alignments, dict(sorted(cards.items())))
    for document, at, card in built:
        _check_references(document, at, card, pack)
    return pack


def _check_references(document: Document, at: Location, card: Card, pack: Pack) -> None:
    """What can be judged only when every card and alignment is known."""
    pack_parts.refuse_opposites(document, at, card.alignments, pack.alignments)
    for index, ability in enumerate(card.abilities):
        wanted = "illuminati" if ability.effect == "favourite" else "group"
        for name in ability.cards:
            if name in pack.cards and pack.cards[name].kind != wanted:
                cause = f'{ability.effect} names only cards of the kind {wanted}, not "{name}"'
                document.complain((*at, "abilities", index), cause)
