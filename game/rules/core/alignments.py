"""Alignments are data: a pack says which there are and how they meet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

Relation = Literal["shared", "opposed", "resonant"]


@dataclass(frozen=True, slots=True)
class Alignment:
    name: str
    glyph: str
    colour: str
    opposite: str = ""
    # What two cards that both have it are to each other: C2.2, C2.3 (Fanatic), C2.6 (Media).
    with_itself: Relation = "shared"


def compare(
    lead: Sequence[str], target: Sequence[str], alignments: Mapping[str, Alignment]
) -> Iterator[tuple[Relation, str, str]]:
    """Each meeting of a lead's alignment with a target's (C2.4)."""
    for name in lead:
        alignment = alignments[name]
        if name in target:
            yield alignment.with_itself, name, name
        if alignment.opposite in target:
            yield "opposed", name, alignment.opposite
