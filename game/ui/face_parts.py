"""What a card's face is made of, as plain data."""

from typing import Literal, NamedTuple

Finish = Literal["gold", "silver", "illuminati", "special"]


class Stat(NamedTuple):
    icon: str
    label: str
    value: str
    colour: str


class Face(NamedTuple):
    name: str
    emblem: str
    colour: str
    finish: Finish
    # Each is a glyph and its colour.
    badges: tuple[tuple[str, str], ...] = ()
    stats: tuple[Stat, ...] = ()
    # What it does, from the fullest wording to the shortest, and whether each leaves something out.
    gists: tuple[tuple[str, bool], ...] = ()
    # Its sort, under the name of a card with no badges.
    caption: str = ""
    # Small pictures, each with its colour, at the right end of the strip.
    symbols: tuple[tuple[str, str], ...] = ()
    # The player's own files: one for the emblem's place, and the whole printed card.
    picture: str = ""
    scan: str = ""
    # The icon of its expansion, in the top left corner.
    mark: str = ""
