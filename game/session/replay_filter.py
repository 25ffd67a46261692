"""Sorts the replays by what their files' names tell, since reading thousands would take long."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.resources import MODE_NAMES

_MODES = "|".join(MODE_NAMES)
_NAME = re.compile(rf"(?P<month>\d{{4}}-\d\d)-(?P<day>\d\d)-(?P<time>\d{{4}}).*-(?P<mode>{_MODES})")


class ReplayFilter(NamedTuple):
    """An empty part lets every replay through. A renamed file gets through only an empty filter."""

    mode: str = ""
    # Such as 2026-03.
    month: str = ""
    day: str = ""

    def sift(self, paths: Sequence[Path]) -> list[Path]:
        wanted = [(part, value) for part, value in self._asdict().items() if value]
        return [path for path in paths if all(_part(path, part) == value for part, value in wanted)]

    def choices(self, part: str, paths: Sequence[Path]) -> list[str]:
        """Any, and then the latest first: those that hold a replay, given the wider parts."""
        wider = ReplayFilter(*self[: self._fields.index(part)])
        found = {_part(path, part) for path in wider.sift(paths)}
        return ["", *sorted(found - {""}, reverse=True)]

    def with_part(self, part: str, value: str) -> "ReplayFilter":
        """The narrower parts are cleared, as they may hold nothing any more."""
        return ReplayFilter(*[*self[: self._fields.index(part)], value])


def when_played(path: Path) -> str:
    """Unlike the file's own date, this survives copying. Empty for a file that was renamed."""
    month, day, time = (_part(path, part) for part in ("month", "day", "time"))
    return month and f"{month}-{day} {time[:2]}:{time[2:]}"


def _part(path: Path, part: str) -> str:
    found = _NAME.fullmatch(path.stem)
    return found[part] if found else ""
