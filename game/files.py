"""Reads, renames and removes files, waiting a moment for any that another program holds.

Windows refuses all of these while a virus scanner, an indexer or a backup has the file open.
"""

from collections.abc import Callable
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def _patiently(attempt: Callable[[], T]) -> T:
    with suppress(PermissionError):
        return attempt()
    import tenacity  # here, so that it does not delay the title

    # The waits double from 10 ms, and come to 0.63 s.
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(PermissionError),
        wait=tenacity.wait_exponential(multiplier=0.01),
        stop=tenacity.stop_after_attempt(7),
        reraise=True,
    )
    return retrying(attempt)


def opened(path: Path) -> BufferedReader:
    return _patiently(lambda: path.open("rb"))


def read(path: Path, most: int = -1) -> bytes:
    with opened(path) as file:
        return file.read(most)


def replace(source: Path, target: Path) -> Path:
    return _patiently(lambda: source.replace(target))


def rename(source: Path, target: Path) -> Path:
    return _patiently(lambda: source.rename(target))


def remove(path: Path) -> None:
    """One that has gone already is no error."""
    _patiently(lambda: path.unlink(missing_ok=True))
