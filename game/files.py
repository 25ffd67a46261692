"""Reads, renames and removes files, waiting a moment for any that another program holds.

Windows refuses all of these while a virus scanner, an indexer or a backup has the file open.
"""

from io import BufferedReader
from pathlib import Path

from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

# The waits double from 10 ms, and come to 0.63 s.
_patiently = retry(
    retry=retry_if_exception_type(PermissionError),
    wait=wait_exponential(multiplier=0.01),
    stop=stop_after_attempt(7),
    reraise=True,
)


@_patiently
def opened(path: Path) -> BufferedReader:
    return path.open("rb")


def read(path: Path, most: int = -1) -> bytes:
    with opened(path) as file:
        return file.read(most)


@_patiently
def replace(source: Path, target: Path) -> Path:
    return source.replace(target)


@_patiently
def rename(source: Path, target: Path) -> Path:
    return source.rename(target)


@_patiently
def remove(path: Path) -> None:
    """One that has gone already is no error."""
    path.unlink(missing_ok=True)
