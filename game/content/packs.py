"""Loads a pack: a folder of YAML files, or a single one."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from game.content import document as documents
from game.content.card_builder import Builder
from game.content.document import Document
from game.content.names import Names, fold
from game.content.pack_schema import CardSpec, PackFile
from game.content.validation import Location
from game.errors import BadInputError, did_you_mean
from game.resources import DATA
from game.rules.classic.cards import Card, CardKind, Pack
from game.rules.core.alignments import Alignment

YAML_SUFFIXES = (".yaml", ".yml")
_SHIPPED = DATA / "packs"

Files = list[tuple[Document, PackFile]]


def shipped_names() -> list[str]:
    return sorted(path.name for path in _SHIPPED.iterdir() if path.is_dir())


def load(name_or_path: str, relative_to: Path = Path()) -> Pack:
    name = name_or_path.strip().casefold()
    if name in shipped_names():
        return _load_shipped(name)
    path = relative_to / name_or_path
    if not path.exists():
        hint = (
            did_you_mean(name, shipped_names()) or f"; use {', '.join(shipped_names())} or a path"
        )
        raise BadInputError(f'there is no pack "{name_or_path}"{hint}')
    return load_path(path)


@cache
def _load_shipped(name: str) -> Pack:
    return load_path(_SHIPPED / name)


def yaml_files(folder: Path) -> list[Path]:
    # Hidden files are what editors and macOS leave behind.
    visible = sorted(folder.glob("[!.]*"), key=lambda path: path.name)
    return [path for path in visible if path.suffix.casefold() in YAML_SUFFIXES]


def load_path(path: Path) -> Pack:
    paths = yaml_files(path) if path.is_dir() else [path]
    if not paths:
        raise BadInputError(f"{path}: the folder has no .yaml file")
    read = [documents.read(each) for each in paths]
    files = [(document, spec) for document in read if (spec := document.validate(PackFile))]
    if len(files) == len(read):
        name = next((spec.name for _, spec in files if spec.name), path.stem)
        pack = Pack(name, *_build(files))
        if not any(document.problems for document in read):
            return pack
    raise BadInputError(*(problem for document in read for problem in document.problems))


def _card_entries(spec: PackFile) -> Iterator[tuple[CardSpec, CardKind, Location]]:
    sections: list[tuple[str, CardKind, Sequence[CardSpec]]] = [
        ("illuminati", "illuminati", spec.illuminati),
        ("groups", "group", spec.groups),
        ("specials", "special", spec.specials),
    ]
    for key, kind, entries in sections:
        for index, entry in enumerate(entries):
            yield entry, kind, (key, index)


def _build(files: Files) -> tuple[dict[str, Alignment], dict[str, Card]]:
    alignment_names = Names("alignment", (a.name for _, spec in files for a in spec.alignments))
    card_names = Names("card", (c.name for _, spec in files for c, _, _ in _card_entries(spec)))
    alignments: dict[str, Alignment] = {}
    cards: dict[str, Card] = {}
    taken: set[tuple[str, str]] = set()

    def claim(document: Document, at: Location, what: str, name: str) -> None:
        if (what, fold(name)) in taken:
            document.complain(at, f'there is already {what} named "{name}"')
        taken.add((what, fold(name)))

    for document, spec in files:
        builder = Builder(document, alignment_names, card_names)
        for index, alignment in enumerate(spec.alignments):
            claim(document, ("alignments", index), "an alignment", alignment.name)
            alignments[alignment.name] = builder.alignment(alignment, ("alignments", index))
        for entry, kind, at in _card_entries(spec):
            card = builder.card(entry, kind, at)
            if card.printed_name:
                claim(document, at, "a card", card.printed_name)
            for key in (card.name, *(f"{card.name} #{n}" for n in range(2, card.count + 1))):
                claim(document, at, "a card", key)
                cards[key] = card
    _check_opposites(files, alignments)
    _check_references(files, Pack("", alignments, cards))
    # In order of name, so that a seed's deal does not depend on how the files are arranged.
    return alignments, dict(sorted(cards.items()))


def _check_opposites(files: Files, alignments: dict[str, Alignment]) -> None:
    for document, spec in files:
        for index, entry in enumerate(spec.alignments):
            opposite = alignments[entry.name].opposite
            at = ("alignments", index, "opposite")
            if opposite == entry.name:
                document.complain(at, 'for an alignment that opposes itself, use "with_itself"')
            elif opposite and alignments[opposite].opposite != entry.name:
                document.complain(at, f'"{opposite}" must name "{entry.name}" as its opposite too')


def _check_references(files: Files, pack: Pack) -> None:
    """What can be judged only when every card and alignment is known."""
    for document, spec in files:
        for entry, _, at in _card_entries(spec):
            card = pack.cards[entry.name]
            held = [pack.alignments[name] for name in card.alignments if name]
            if clash := next(
                (a for a in held if a.opposite and a.opposite in card.alignments), None
            ):
                cause = f"a Group cannot be both {clash.name} and {clash.opposite}"
                document.complain((*at, "alignments"), cause)
            for index, ability in enumerate(card.abilities):
                wanted = "illuminati" if ability.effect == "favourite" else "group"
                for name in ability.cards:
                    if name and pack.cards[name].kind != wanted:
                        cause = (
                            f'{ability.effect} names only cards of the kind {wanted}, not "{name}"'
                        )
                        document.complain((*at, "abilities", index), cause)
