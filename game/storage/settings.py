"""The player's settings. Read before the first frame, so it imports nothing slow."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from game.errors import BadInputError
from game.storage import folder, json_file

FORMAT = "hidden-hand settings"
VERSION = 1

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "fastest": 5.0, "instant": 1000.0}
_VOLUMES = tuple(range(0, 101, 10))
VALUES: dict[str, tuple[Any, ...]] = {
    "speed": tuple(SPEEDS),
    "full_screen": (False, True),
    "stop_always": (False, True),
    "practice": (False, True),
    "text_size": (100, 125, 150),
    "palette": ("usual", "colour_blind"),
    "reduced_motion": (False, True),
    "effects_volume": _VOLUMES,
    "stings_volume": _VOLUMES,
    "music_volume": _VOLUMES,
}


@dataclass(frozen=True)
class Settings:
    speed: str = "normal"
    full_screen: bool = False
    # Stop at every chance to play a Special, and not only where one can matter.
    stop_always: bool = False
    # Undo may go back past rolls and reveals, which marks the game's result.
    practice: bool = False
    # In percent, as the volumes are.
    text_size: int = 100
    palette: str = "usual"
    reduced_motion: bool = False
    effects_volume: int = 70
    stings_volume: int = 70
    music_volume: int = 40
    # The keys that differ from the usual ones: a key's name by what it does.
    keys: dict[str, str] = field(default_factory=dict)

    def stepped(self, name: str, step: int = 1) -> "Settings":
        """A volume stops at its ends, so that one more step never turns silence into a din."""
        values = VALUES[name]
        place = values.index(getattr(self, name)) + step
        if values is _VOLUMES:
            place = min(max(place, 0), len(values) - 1)
        return replace(self, **{name: values[place % len(values)]})


def path() -> Path:
    return folder.home() / "settings.json"


def read(source: Path) -> Settings:
    data = json_file.read(source, FORMAT, VERSION)
    given = {name: data[name] for name in VALUES if name in data}
    for name, value in given.items():
        if value not in VALUES[name]:
            raise BadInputError(f'{source}: "{name}" must be one of {json.dumps(VALUES[name])}')
        given[name] = VALUES[name][VALUES[name].index(value)]  # 1 may stand for true
    keys = data.get("keys", {})
    if not (isinstance(keys, dict) and all(isinstance(key, str) for key in keys.values())):
        raise BadInputError(f'{source}: "keys" must give a key\'s name for each action')
    return Settings(**given, keys=keys)


def write(settings: Settings) -> None:
    data = {"format": FORMAT, "version": VERSION, **asdict(settings)}
    folder.write_atomically(path(), json.dumps(data, indent=2).encode())
