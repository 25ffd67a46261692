"""Lays a pack over the shipped one that it names as its base."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.content import salvage
from game.content.document import Document
from game.content.names import Names, fold
from game.content.pack_files import CARD_SECTIONS, listed, named_entries
from game.content.validation import Location


class PackLayers(NamedTuple):
    # What is left of the base, the pack's own files, and the cards that those change.
    files: list[Document]
    # The base's cards may still speak of these.
    removed: list[str]


class _Shipped(NamedTuple):
    source: str
    at: Location
    entry: dict[str, Any]


def lay_over(base: Sequence[Document], own: Sequence[Document]) -> PackLayers:
    cards = _by_name(base, CARD_SECTIONS)
    printed = {each.entry.get("printed_name"): name for name, each in cards.items()}
    names = Names("card", cards, {alias: name for alias, name in printed.items() if alias})
    removed = _removed(own, names)
    superseded = [cards[name] for name in removed]

    for _, _, entry in named_entries(own, CARD_SECTIONS):
        if (name := names.find(entry["name"])) and name not in removed:
            # Decks, scenarios and other cards know it by these.
            entry.update(name=name, printed_name=cards[name].entry.get("printed_name", ""))
            superseded.append(cards[name])
    for key in ("alignments", "attributes"):
        marks = {fold(name): each for name, each in _by_name(base, [key]).items()}
        for _, _, entry in named_entries(own, [key]):
            if mark := marks.get(fold(entry["name"])):
                entry["name"] = mark.entry["name"]
                superseded.append(mark)

    changed = []
    for document in own:
        targets = _targets(document, names, removed)
        superseded += [cards[name] for name in targets.values()]
        changed.append(_changed(document, {at: cards[name] for at, name in targets.items()}))
    return PackLayers([*(_without(each, superseded) for each in base), *own, *changed], [*removed])


def _by_name(base: Sequence[Document], keys: Sequence[str]) -> dict[str, _Shipped]:
    entries = named_entries(base, keys)
    return {entry["name"]: _Shipped(each.source, at, entry) for each, at, entry in entries}


def _removed(own: Sequence[Document], names: Names) -> dict[str, None]:
    found: dict[str, None] = {}
    for document in own:
        for index, typed in enumerate(listed(document, "remove")):
            at = ("remove", index)
            if typed and isinstance(typed, str) and (name := document.resolve(at, typed, names)):
                if name in found:
                    document.complain(at, f'"{name}" is removed twice')
                found[name] = None
    return found


def _targets(document: Document, names: Names, removed: dict[str, None]) -> dict[int, str]:
    """The card that each of a file's changes is for."""
    found = {}
    for _, at, entry in named_entries([document], ["changes"]):
        name = document.resolve((*at, "name"), entry["name"], names)
        if name in removed:
            document.complain(at, f'"{name}" is both changed and removed')
        elif name:
            found[int(at[1])] = name
    return found


def _changed(document: Document, targets: dict[int, _Shipped]) -> Document:
    """The changed cards written out whole, each key with the line of its change."""
    data: dict[str | int, list[dict[str, Any]]] = {}
    places: dict[Location, Location] = {}
    for index, shipped in targets.items():
        section = data.setdefault(shipped.at[0], [])
        places["changes", index] = (shipped.at[0], len(section))
        change = document.data["changes"][index]
        section.append(shipped.entry | change | {"name": shipped.entry["name"]})
    lines = {(*places[at[:2]], *at[2:]): n for at, n in document.lines.items() if at[:2] in places}
    return replace(document, data=data, lines=lines, problems=[], damaged=set())


def _without(shipped: Document, superseded: Sequence[_Shipped]) -> Document:
    document = replace(shipped, problems=[])
    salvage.drop(document, {("name",), *(s.at for s in superseded if s.source == shipped.source)})
    return document
