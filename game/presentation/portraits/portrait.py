"""All that can be shown of one card."""

from typing import NamedTuple

from game.rules.core.alignments import Alignment
from game.rules.core.structure import Exit
from game.ui.face_parts import Face

UNALIGNED = "#3F7F86"
PLOT = "#26307A"


class Sign(NamedTuple):
    """The picture that stands for a trait on a card's face."""

    trait: str
    picture: str
    colour: str
    ringed: bool = False


def badge_of(alignment: Alignment) -> Sign:
    return Sign(alignment.name, f"glyphs/{alignment.glyph}", alignment.colour, ringed=True)


class Portrait(NamedTuple):
    face: Face
    lines: tuple[str, ...]
    quip: str
    exits: tuple[Exit, ...] = ()
    alignments: tuple[Alignment, ...] = ()
    # Its kind, alignments and attributes, in words.
    traits: tuple[str, ...] = ()
    # An icon and an explanation for each number on it.
    notes: tuple[tuple[str, str], ...] = ()
    # How it differs from print now, and why.
    changes: tuple[str, ...] = ()
    signs: tuple[Sign, ...] = ()
