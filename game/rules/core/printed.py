"""What a card of either game has on its face."""

from dataclasses import dataclass

from game.rules.core.structure import Exit


@dataclass(frozen=True, kw_only=True)
class PrintedCard:
    name: str
    emblem: str
    quip: str = ""
    printed_name: str = ""
    power: int = 0
    resistance: int = 0
    alignments: tuple[str, ...] = ()
    exits: tuple[Exit, ...] = ()
    # Files of the player's own, which may since have gone.
    picture: str = ""
    scan: str = ""
