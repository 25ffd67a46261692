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
