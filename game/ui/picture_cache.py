"""One memory budget for every cached picture.

A limit on their number would not do: pictures run from a pip to a dialog at 4K. They are kept in
two generations, so that those on screen outlive a clearing and need not all be composed at once.
"""

from collections.abc import Callable, Hashable
from functools import cache, wraps
from typing import ParamSpec, cast

from pygame import Surface

P = ParamSpec("P")

# Of one generation, which may also hold as much as the window does.
_BASE_BYTES = 6_000_000
# Words, icons and buttons are slow to make for their size, and come back with every question.
_SMALL_BYTES = 100_000
_BYTES_FOR_SMALL_ONES = 4_000_000

_clearers: list[Callable[[], None]] = []
_young: dict[Hashable, Surface] = {}
_old: dict[Hashable, Surface] = {}
_sizes: list[int] = []


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a function of hashable arguments. Callers never draw on what it returns."""

    @cache
    @wraps(draw)
    def counted(*arguments: P.args, **named: P.kwargs) -> Surface:
        key = (draw, arguments, *named.items())
        image = _young[key] = _old.pop(key) if key in _old else draw(*arguments, **named)
        _sizes.append(_bytes_of(image))
        return image

    _clearers.append(counted.cache_clear)
    return cast("Callable[P, Surface]", counted)


def trim(window: Surface) -> None:
    """Once a generation is full, forget most pictures that were not asked for during it."""
    _sizes[:] = [sum(_sizes)]
    if _sizes[0] > _BASE_BYTES + _bytes_of(window):
        kept = _latest_small_ones() | _young
        clear()
        _old.update(kept)


def _latest_small_ones() -> dict[Hashable, Surface]:
    """Of those that have gone out of use, oldest first."""
    kept, room = [], _BYTES_FOR_SMALL_ONES
    for key, image in reversed(_old.items()):
        if (size := _bytes_of(image)) <= min(_SMALL_BYTES, room):
            kept.append((key, image))
            room -= size
    return dict(reversed(kept))


def clear() -> None:
    _sizes.clear()
    _young.clear()
    _old.clear()
    for forget in _clearers:
        forget()


def _bytes_of(image: Surface) -> int:
    return image.get_pitch() * image.height
