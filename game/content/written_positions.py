"""Finds the arrow that a scenario's author meant for a Group."""

from game.content.common_schema import Placed
from game.content.document import Document
from game.content.names import Names
from game.content.validation import Location
from game.rules.core.structure import Arrow, Structure


def open_arrow(
    document: Document, at: Location, group: Placed, structure: Structure, names: Names
) -> Arrow | None:
    master = structure.root
    if group.master:
        master = document.resolve((*at, "master"), group.master, names)
    if master in structure:
        for arrow in structure.open_arrows_of(master):
            if group.side in (None, arrow.side):
                return arrow
        towards = f" to the {group.side}" if group.side else ""
        document.complain(at, f'"{master}" has no open arrow{towards}')
    elif master:
        document.complain((*at, "master"), f'"{master}" must be an earlier Group here')
    return None
