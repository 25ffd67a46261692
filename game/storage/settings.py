"""The player's settings. Read before the first frame, so it imports nothing slow."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from game import formats
from game.storage import folder, json_file

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "fastest": 5.0, "instant": 1000.0}
# The furthest that a window can lie from the corner of a desktop, and the largest that it can be.
_FURTHEST = 32_767
_VOLUMES = tuple(range(0, 101, 10))
VALUES: dict[str, tuple[Any, ...]] = {
    "speed": tuple(SPEEDS),
    "full_screen": (False, True),
    "stop_always": (False, True),
    "always_wait": (False, True),
    "talk": (True, False),
    "practice": (False, True),
    "text_size": (100, 125, 150),
    "palette": ("usual", "colour_blind"),
    "reduced_motion": (False, True),
    "effects_volume": _VOLUMES,
    "stings_volume": _VOLUMES,
    "music_volume": _VOLUMES,
}


@dataclass(frozen=True)
class Placement:
    """Where the window lies while it is neither maximised nor full screen."""

    left: int
    top: int
    width: int
    height: int
    maximised: bool = False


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
    window: Placement | None = None
    # Secrets come up only at a press, and never after a countdown.
    always_wait: bool = False
    # Whether the bots' remarks are shown.
    talk: bool = True
    # The expansions that each mode was last set up with.
    sets: dict[str, list[str]] = field(default_factory=dict)

    def stepped(self, name: str, step: int = 1) -> "Settings":
        """A volume stops at its ends, so that one more step never turns silence into a din."""
        values = VALUES[name]
        place = values.index(getattr(self, name)) + step
        if values is _VOLUMES:
            place = min(max(place, 0), len(values) - 1)
        return replace(self, **{name: values[place % len(values)]})


class Fault(NamedTuple):
    """An entry of the file that cannot be used."""

    kind: Literal["name", "value", "keys", "action", "key", "window"]
    name: str


def path() -> Path:
    return folder.home() / "settings.json"


def read(source: Path) -> Settings:
    return salvage(source)[0]


def salvage(source: Path) -> tuple[Settings, list[Fault]]:
    """An entry that cannot be used costs only itself, which keeps its usual value."""
    data = json_file.read(source, formats.SETTINGS)
    given: dict[str, Any] = {}
    faults: list[Fault] = []
    for name, value in data.items():
        if name == "keys" and isinstance(value, dict):
            given[name] = {action: key for action, key in value.items() if isinstance(key, str)}
            faults += [Fault("key", action) for action in value if action not in given[name]]
        elif name == "keys":
            faults.append(Fault("keys", name))
        elif name == "sets" and _is_lists_of_names(value):
            given[name] = value
        elif name == "window":
            given[name] = _placement(value)
            if value is not None and given[name] is None:
                faults.append(Fault("window", name))
        elif value in VALUES.get(name, ()):
            given[name] = VALUES[name][VALUES[name].index(value)]  # 1 may stand for true
        elif name in VALUES:
            faults.append(Fault("value", name))
        else:
            faults.append(Fault("name", name))
    return Settings(**given), faults


def _is_lists_of_names(value: object) -> bool:
    return isinstance(value, dict) and all(
        isinstance(names, list) and all(isinstance(name, str) for name in names)
        for names in value.values()
    )


def _placement(value: Any) -> Placement | None:
    try:
        place = Placement(**value)
    except TypeError:
        return None
    figures = (place.left, place.top, place.width, place.height)
    whole = all(isinstance(each, int) and abs(each) <= _FURTHEST for each in figures)
    sound = whole and min(place.width, place.height) > 0 and isinstance(place.maximised, bool)
    return place if sound else None


def write(settings: Settings) -> None:
    data = {**formats.SETTINGS.header, **asdict(settings)}
    folder.write_atomically(path(), json.dumps(data, indent=2).encode())
