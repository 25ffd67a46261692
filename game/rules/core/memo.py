"""Reuses the results of pure functions, which is several times quicker than building them anew."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

# Bounded, so that memory stays flat over any number of games.
_RESULTS_KEPT = 4096


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """For immutable results only. Unlike a bare `lru_cache`, it keeps the arguments' types."""
    return cast("Callable[P, T]", lru_cache(_RESULTS_KEPT)(function))


def derive(frozen: object, **values: object) -> None:
    """Gives a frozen dataclass attributes that follow from its fields.

    They go in a new `__dict__`: once a cached property has used the one that it was born with,
    CPython 3.11 takes its slow path to read any of its attributes.
    """
    object.__setattr__(frozen, "__dict__", {**vars(frozen), **values})
