"""Builds a classic pack from its files."""

from collections.abc import Iterator, Sequence

from game.content import pack_parts
from game.content.classic.card_builder import Builder
from game.content.classic.pack_schema import CardSpec, PackFile
from game.content.document import Document
from game.content.names import Names
from game.content.validation import Location
from game.rules.classic.cards import Card, CardKind, Pack

Files = list[tuple[Document, PackFile]]


def _card_entries(spec: PackFile) -> Iterator[tuple[CardSpec, CardKind, Location]]:
    sections: list[tuple[str, CardKind, Sequence[CardSpec]]] = [
        ("illuminati", "illuminati", spec.illuminati),
        ("groups", "group", spec.groups),
        ("specials", "special", spec.specials),
    ]
    for key, kind, entries in sections:
        for index, entry in enumerate(entries):
            yield entry, kind, (key, index)


def build(documents: Sequence[Document], default_name: str) -> Pack:
    files, register = pack_parts.validated(documents, PackFile), pack_parts.Register()
    alignments = register.marks([(document, spec.alignments) for document, spec in files])
    card_names = Names("card", (c.name for _, spec in files for c, _, _ in _card_entries(spec)))
    cards: dict[str, Card] = {}
    for document, spec in files:
        builder = Builder(document, Names("alignment", alignments), card_names)
        for entry, kind, at in _card_entries(spec):
            card = cards[entry.name] = builder.card(entry, kind, at)
            register.claim_card(document, at, entry)
            for key in (f"{card.name} #{n}" for n in range(2, card.count + 1)):
                register.claim(document, at, "a card", key)
                cards[key] = card
    name = next((spec.name for _, spec in files if spec.name), default_name)
    # In order of name, so that a seed's deal does not depend on how the files are arranged.
    pack = Pack(name, alignments, dict(sorted(cards.items())))
    _check_references(files, pack)
    pack_parts.raise_problems(documents)
    return pack


def _check_references(files: Files, pack: Pack) -> None:
    """What can be judged only when every card and alignment is known."""
    for document, spec in files:
        for entry, _, at in _card_entries(spec):
            card = pack.cards[entry.name]
            pack_parts.refuse_opposites(document, at, card.alignments, pack.alignments)
            for index, ability in enumerate(card.abilities):
                wanted = "illuminati" if ability.effect == "favourite" else "group"
                for name in ability.cards:
                    if name and pack.cards[name].kind != wanted:
                        cause = (
                            f'{ability.effect} names only cards of the kind {wanted}, not "{name}"'
                        )
                        document.complain((*at, "abilities", index), cause)
