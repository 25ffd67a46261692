"""Loads the player's settings, and hands them to the parts of the interface that obey them."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.content.text import say
from game.errors import BadInputError
from game.session.badges import COLOURS
from game.storage import folder, settings
from game.storage.settings import Fault, Settings
from game.ui import access, sound, theme
from game.ui.access import Accessibility
from game.ui.bindings import USUAL, Bindings
from game.ui.stage import Stage

PALETTES = {
    "usual": {},
    "colour_blind": theme.COLOUR_BLIND | dict(zip(COLOURS, theme.COLOUR_BLIND_SEATS, strict=True)),
}
# What fits in a notice.
_MOST_FAULTS_TOLD = 5
_LONGEST_NAME = 30


def load(path: Path, tell: Callable[[str], None]) -> Settings:
    """All that can be used. The rest is told of once, and kept in a copy of the file."""
    found, faults = settings.salvage(path)
    granted = Bindings(found.keys).chords
    keys = {action: key for action, key in found.keys.items() if granted.get(action) == key}
    refused = [action for action in found.keys if action not in keys]
    faults += [Fault("key" if action in USUAL else "action", action) for action in refused]
    usable = replace(found, keys=keys)
    if faults:
        fate = _mend(path, usable)
        tell(say("menus.unusable.message", path=path, faults=_listed(faults), fate=fate))
    return usable


def _mend(path: Path, usable: Settings) -> str:
    """Says what became of the file."""
    try:
        copy = folder.copy_aside(path)
        settings.write(usable)
    except OSError:
        return say("menus.unusable.left")
    return say("menus.unusable.kept", name=copy.name)


def _listed(faults: list[Fault]) -> str:
    lines = [
        say(
            f"menus.unusable.{kind}",
            name=json.dumps(name[:_LONGEST_NAME]),
            values=json.dumps(settings.VALUES.get(name)),
        )
        for kind, name in faults[:_MOST_FAULTS_TOLD]
    ]
    if untold := faults[_MOST_FAULTS_TOLD:]:
        lines.append(say("menus.unusable.more", count=len(untold)))
    return "\n".join(lines)


def remember_window(stage: Stage) -> None:
    """The file is read afresh, as another running copy may have changed the rest of it."""
    path, window = settings.path(), stage.desktop.placement
    with suppress(BadInputError, OSError):  # the window has gone, so there is nowhere to say so
        stored, faults = settings.salvage(path) if path.exists() else (Settings(), [])
        if window not in (None, stored.window) and not faults:
            settings.write(replace(stored, window=window))


def apply(chosen: Settings, stage: Stage) -> None:
    access.use(
        Accessibility(
            text_scale=chosen.text_size / 100,
            colours=PALETTES[chosen.palette],
            reduced_motion=chosen.reduced_motion,
            instant=chosen.speed == "instant",
        )
    )
    stage.bind_keys(chosen.keys)
    sound.set_volumes(
        effects=chosen.effects_volume, stings=chosen.stings_volume, music=chosen.music_volume
    )
