"""Where a solo game's options stand on the ladder of ranks, and how to move them along it."""

from dataclasses import fields, replace
from functools import cache
from typing import TypeVar

from game.content import difficulties, modes, packs, ranks
from game.content.modes import Setup
from game.rules.classic.options import Options as ClassicOptions
from game.rules.inwo.options import SWITCHES
from game.rules.inwo.options import Options as InwoOptions

Options = ClassicOptions | InwoOptions
T = TypeVar("T", ClassicOptions, InwoOptions)

# A player may choose these and still be at a rank or a level.
_MATTERS_OF_TASTE = {
    "servants": ("illuminati", "pack", "illuminati_counts"),
    "solitaire": ("illuminati", "pack", "collection", "stoppers", *SWITCHES),
}
SOLO_MODES = tuple(_MATTERS_OF_TASTE)


def steps(mode: str) -> range:
    """As written, and then each rank."""
    return range(len(ranks.ranks(mode)) + 1)


@cache
def _usual(mode: str, option: str, value: object) -> Options:
    options: Options = modes.set_up(mode, {option: str(value)}).options
    return options


def _tastes(mode: str, options: Options, rank: int) -> dict[str, object]:
    set_by_the_rank = ranks.levers(mode, rank)
    return {n: getattr(options, n) for n in _MATTERS_OF_TASTE[mode] if n not in set_by_the_rank}


def _differences(one: Options, other: Options) -> list[str]:
    names = (field.name for field in fields(one))
    return [name for name in names if getattr(one, name) != getattr(other, name)]


def _is_usual(mode: str, options: Options, option: str, value: object) -> bool:
    if mode not in SOLO_MODES or options.pack not in packs.SHIPPED:
        return False
    tastes = _tastes(mode, options, options.rank)
    return all(name in tastes for name in _differences(options, _usual(mode, option, value)))


def rank_of(mode: str, options: Options) -> int | None:
    """None if other options or cards have made the game easier or harder than its rank."""
    return options.rank if _is_usual(mode, options, "rank", options.rank) else None


def level_of(mode: str, options: Options) -> str:
    """The same for the `difficulty` option; empty for none."""
    levels = (each for each in difficulties.LEVELS if _is_usual(mode, options, "difficulty", each))
    return next(levels, "")


def moved(mode: str, options: T, rank: int) -> T:
    """Options on which the two ranks agree stay as the player has set them."""
    wanted = _usual(mode, "rank", rank)
    names = _differences(_usual(mode, "rank", options.rank), wanted)
    return replace(options, **{name: getattr(wanted, name) for name in names})


def setup_at(mode: str, rank: int, like: Options, illuminati: str) -> Setup:
    """With the same matters of taste as another game."""
    given = _tastes(mode, like, rank) | {"rank": rank, "illuminati": illuminati}
    return modes.set_up(mode, {name: str(value) for name, value in given.items()})
