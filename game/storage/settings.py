"""The player's settings. Read before the first frame, so it imports nothing slow."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from game.errors import BadInputError
from game.storage import folder, json_file

FORMAT = "hidden-hand settings"
VERSION = 1

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "fastest": 5.0}
VALUES: dict[str, tuple[Any, ...]] = {
    "speed": tuple(SPEEDS),
    "full_screen": (False, True),
    "stop_always": (False, True),
}


@dataclass(frozen=True)
class Settings:
    speed: str = "normal"
    full_screen: bool = False
    # Stop at every chance to play a Special, and not only where one can matter.
    stop_always: bool = False

    def stepped(self, name: str, step: int = 1) -> "Settings":
        values = VALUES[name]
        return replace(
            self, **{name: values[(values.index(getattr(self, name)) + step) % len(values)]}
        )


def path() -> Path:
    return folder.home() / "settings.json"


def read(source: Path) -> Settings:
    data = json_file.read(source, FORMAT, VERSION)
    given = {name: data[name] for name in VALUES if name in data}
    for name, value in given.items():
        if value not in VALUES[name]:
            raise BadInputError(f'{source}: "{name}" must be one of {json.dumps(VALUES[name])}')
    return Settings(**given)


def write(settings: Settings) -> None:
    data = {"format": FORMAT, "version": VERSION, **asdict(settings)}
    folder.write_atomically(path(), json.dumps(data, indent=2).encode())
