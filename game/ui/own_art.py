"""A player's own picture files at exact sizes. One that has gone, or is damaged, gives None."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game import picture_files
from game.errors import BadInputError
from game.ui import picture_cache

if TYPE_CHECKING:
    from PIL.Image import Image

# A large scan is slow to decode, so a small copy is kept: at most 1.6 MB for each of so many.
_KEPT_SIDE = 640
_KEPT = 64


@lru_cache(maxsize=_KEPT)
def _small_copy(path: str) -> Image | None:
    try:
        return picture_files.decoded(Path(path), _KEPT_SIDE)
    except BadInputError:
        return None


def sized(path: str, box: tuple[int, int], *, crop: bool) -> Surface | None:
    """All of the picture within the box, or its middle cropped to fill it."""
    if not path or (image := _small_copy(path)) is None:
        return None
    if crop:
        from PIL import ImageOps

        image = ImageOps.fit(image, (max(box[0], 1), max(box[1], 1)))
    else:
        scale = min(box[0] / image.width, box[1] / image.height)
        width, height = (max(round(side * scale), 1) for side in image.size)
        image = image.resize((width, height))
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


def forget() -> None:
    """For when the files may have changed."""
    _small_copy.cache_clear()
    picture_cache.clear()
