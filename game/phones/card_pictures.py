"""A pack's own pictures. One can be fetched only once its card has been shown to a phone."""

import hashlib
import io
from functools import lru_cache
from pathlib import Path

from game import picture_files
from game.errors import BadInputError

_LONGEST_SIDE = 512


class CardPictures:
    def __init__(self) -> None:
        self._files: dict[str, Path] = {}

    def publish(self, file: str) -> str:
        """Its address, which tells nothing of this computer's folders."""
        address = f"/pictures/{hashlib.sha256(file.encode(errors='replace')).hexdigest()[:24]}"
        self._files[address] = Path(file)
        return address

    def as_webp(self, address: str) -> bytes | None:
        """For any thread."""
        file = self._files.get(address)
        return _redrawn(file) if file else None


@lru_cache(maxsize=256)
def _redrawn(file: Path) -> bytes | None:
    """Only pixels leave: no camera's notes, and nothing of a file that is not a picture."""
    try:
        image = picture_files.decoded(file, _LONGEST_SIDE)
    except BadInputError:
        return None
    image.info.clear()
    webp = io.BytesIO()
    image.save(webp, "WEBP")
    return webp.getvalue()
