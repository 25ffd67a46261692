"""Opens a player's PNG or JPEG. Its size is judged from its header, before it is decoded."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game import files
from game.errors import BadInputError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 30_000_000
MAX_PIXELS = 25_000_000

_SIXTEEN_BIT_GREY = "I;16"


def check(path: Path) -> None:
    """Reads the header alone. The error gives the cause, for the caller to say where."""
    with _opened(path):
        pass


def decoded(path: Path, longest_side: int) -> Image:
    """Upright, in RGBA, and no larger than asked."""
    from PIL import ImageOps

    with _opened(path) as image:
        image.draft(None, (longest_side, longest_side))
        if image.mode == _SIXTEEN_BIT_GREY:  # converting would clip it to white
            image = image.point(lambda grey: grey / 256)
        upright = ImageOps.exif_transpose(image).convert("RGBA")
        upright.thumbnail((longest_side, longest_side))
        return upright


@contextmanager
def _opened(path: Path) -> Iterator[Image]:
    from PIL import Image, UnidentifiedImageError  # late, as most games have no such picture

    too_many = BadInputError(f"the picture has more than {MAX_PIXELS:,} pixels")
    if not os.path.isfile(path):  # noqa: PTH113  # never raises
        raise BadInputError("there is no such file")
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadInputError(f"the picture is larger than {MAX_BYTES:,} bytes")
        with (
            warnings.catch_warnings(action="ignore"),
            files.opened(path) as file,
            Image.open(file, formats=("PNG", "JPEG")) as image,
        ):
            if image.width * image.height > MAX_PIXELS:
                raise too_many
            yield image
    except Image.DecompressionBombError as error:
        raise too_many from error
    except UnidentifiedImageError as error:
        raise BadInputError("this is not a PNG or JPEG picture") from error
    except (OSError, SyntaxError, ValueError) as error:  # Pillow's errors for a damaged file
        raise BadInputError(f"the picture cannot be read: {error}") from error
