"""One memory budget for every cached picture.

A limit on their number would not do: pictures run from a pip to a dialog at 4K.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import ParamSpec, cast

from pygame import Surface

P = ParamSpec("P")

_BASE_BYTES = 48_000_000
_WINDOWS_WORTH = 3

_clearers: list[Callable[[], None]] = []
_sizes: list[int] = []


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a function of hashable arguments. Callers never draw on what it returns."""

    @cache
    @wraps(draw)
    def counted(*arguments: P.args, **named: P.kwargs) -> Surface:
        image = draw(*arguments, **named)
        _sizes.append(_bytes_of(image))
        return image

    _clearers.append(counted.cache_clear)
    return cast("Callable[P, Surface]", counted)


def trim(window: Surface) -> None:
    """Start afresh once the pictures outgrow a budget that any one screen fits well within."""
    _sizes[:] = [sum(_sizes)]
    if _sizes[0] > _BASE_BYTES + _WINDOWS_WORTH * _bytes_of(window):
        clear()


def clear() -> None:
    _sizes.clear()
    for forget in _clearers:
        forget()


def _bytes_of(image: Surface) -> int:
    return image.get_pitch() * image.height
