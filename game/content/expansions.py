"""The sets that ship with INWO: their files, and how they give way to a player's own pack."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.content import document as documents
from game.content import salvage
from game.content.document import Document
from game.content.names import fold
from game.content.pack_files import CARD_SECTIONS, named_entries
from game.resources import DATA


@cache
def shipped() -> dict[str, tuple[str, ...]]:
    """Each with its victory stoppers."""
    listed = documents.read(DATA / "expansions.yaml").data
    return {name: tuple(stoppers) for name, stoppers in listed.items()}


def of_file(path: Path | str) -> str:
    """Empty for a file that every game needs."""
    prefix = Path(path).name.partition("-")[0]
    return prefix if prefix in shipped() else ""


def beside(base: Sequence[Document], own: Sequence[Document]) -> list[str]:
    """Those that a pack can have. Its own set of that name wins, as its own alignment does."""
    cards = named_entries(own, (*CARD_SECTIONS, "changes"))
    taken = {fold(str(entry.get("set"))) for _, _, entry in cards}
    alignments = {fold(entry["name"]) for _, _, entry in named_entries(own, ["alignments"])}
    for document, _, entry in named_entries(base, ["attributes"]):
        if fold(entry["name"]) in alignments:
            taken.add(of_file(document.source))
    return [name for name in shipped() if name not in taken]


def giving_way(
    base: Sequence[Document], own: Sequence[Document]
) -> tuple[list[Document], list[str]]:
    """The base without the expansions' cards whose names the pack uses; and those cards' names."""
    wanted = ("", *beside(base, own))
    taken = {name for _, _, entry in named_entries(own, CARD_SECTIONS) for name in _names(entry)}
    files, gone = list[Document](), list[str]()
    for document in (each for each in base if of_file(each.source) in wanted):
        entries = named_entries([document], CARD_SECTIONS) if of_file(document.source) else ()
        clashes = {at: entry["name"] for _, at, entry in entries if _names(entry) & taken}
        files.append(replace(document))
        if clashes:
            salvage.drop(files[-1], clashes)
            gone += clashes.values()
    return files, gone


def _names(entry: dict[str, object]) -> set[str]:
    return {fold(str(entry[key])) for key in ("name", "printed_name") if entry.get(key)}
