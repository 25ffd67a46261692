"""All that fixes a run beforehand, and its code."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from game.campaign.stock import most_unlocks
from game.content import document, modes
from game.content.classic.options import DEFAULT_PRESET
from game.content.validation import Name, Schema
from game.errors import BadInputError
from game.rules.core.chance import MAX_SEED
from game.session import code_digits, deal_codes
from game.session.session import EASY_TO_TYPE

# No deal code has a U, so the two kinds cannot be confused.
_PREFIX = "RUN"
_ILLUMINATI = deal_codes.OPTIONS["servants"]["illuminati"]
_PACKS = deal_codes.OPTIONS["servants"]["pack"]
_ROOM_FOR_UNLOCKS = 16


@dataclass(frozen=True)
class Start:
    seed: int
    # How many of the plan's unlocks its cards are drawn from.
    unlocked: int = 0
    # Empty leaves it to the seed.
    illuminati: str = ""
    pack: str = DEFAULT_PRESET
    # Held from the first stop, to measure them.
    perks: tuple[str, ...] = ()


class _Typed(Schema):
    unlocked: Annotated[int, Field(ge=0)] | None = None
    illuminati: Name = ""
    pack: str = DEFAULT_PRESET
    perks: str = ""


def from_options(pairs: Mapping[str, str]) -> Start:
    """As typed on the command line, where all is unlocked unless they say otherwise."""
    written = document.of_options(pairs)
    typed = written.require(_Typed)
    unlocked = most_unlocks() if typed.unlocked is None else typed.unlocked
    if unlocked > most_unlocks():
        written.complain(("unlocked",), f"unlocked: there are only {most_unlocks()} unlocks")
    written.raise_problems()
    of_a_game = typed.model_dump(exclude={"unlocked"}, exclude_defaults=True)
    options = modes.set_up("servants", of_a_game).options
    return Start(0, unlocked, options.illuminati, options.pack, options.perks)


def encode(start: Start) -> str:
    """Empty if the run needs a pack of the player's own, or began with perks."""
    if start.perks or start.pack not in _PACKS or start.illuminati not in _ILLUMINATI:
        return ""
    long_seed = start.seed >= EASY_TO_TYPE
    fields = [
        (long_seed, 2),
        (start.seed, MAX_SEED + 1 if long_seed else EASY_TO_TYPE),
        (start.unlocked, _ROOM_FOR_UNLOCKS),
        (_ILLUMINATI.index(start.illuminati), len(_ILLUMINATI)),
        (_PACKS.index(start.pack), len(_PACKS)),
    ]
    return f"{_PREFIX}-{code_digits.spell(fields)}"


def is_run_code(typed: str) -> bool:
    return typed.strip().upper().startswith(_PREFIX)


def decode(typed: str) -> Start:
    if not is_run_code(typed):
        raise BadInputError(f"a run code begins with {_PREFIX}")
    reader = code_digits.Reader(typed.strip()[len(_PREFIX) :], "run code")
    seed = reader.take(MAX_SEED + 1 if reader.take(2) else EASY_TO_TYPE)
    unlocked = reader.take(_ROOM_FOR_UNLOCKS)
    illuminati = _ILLUMINATI[reader.take(len(_ILLUMINATI))]
    pack = _PACKS[reader.take(len(_PACKS))]
    if reader.has_more or unlocked > most_unlocks():
        raise BadInputError("this run code comes from a newer version of the game")
    return Start(seed, unlocked, illuminati, pack)
