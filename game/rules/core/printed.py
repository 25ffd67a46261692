"""What a card of either game has on its face."""

from dataclasses import dataclass

from game.rules.core.structure import Exit

# Dealt in every game. A card of any other set is dealt only where an option asks for that set.
BASE_SET = "base"


@dataclass(frozen=True, kw_only=True)
class PrintedCard:
    name: str
    emblem: str
    card_set: str = BASE_SET
    quip: str = ""
    printed_name: str = ""
    power: int = 0
    resistance: int = 0
    alignments: tuple[str, ...] = ()
    exits: tuple[Exit, ...] = ()
    # Files of the player's own, which may since have gone.
    picture: str = ""
    scan: str = ""
