"""The report of an unexpected error: a save of the game that it struck, with what went wrong."""

import hashlib
import json
import platform
import traceback
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from game import formats
from game.errors import BadInputError
from game.rules.core.decisions import Choice
from game.storage import folder, json_file, saves


def write(error: BaseException, save: saves.Save[Any] | None, attempt: tuple[Choice, ...]) -> Path:
    """The same error always goes to the same file, so a fault that recurs cannot fill a disk."""
    trace = "".join(traceback.format_exception(error))
    places = [frame[:3] for frame in traceback.extract_tb(error.__traceback__)]
    digest = hashlib.sha256(repr((type(error), places)).encode()).hexdigest()
    about = {
        "program": version("hidden-hand"),
        "python": platform.python_version(),
        "system": platform.platform(),
        "error": trace.replace(str(Path.home()), "~").splitlines(),
        "attempt": attempt,
    }
    path = folder.home() / "reports" / f"report-{digest[:12]}.json"
    if save:
        saves.write(path, replace(save, room=None), report=about)  # a report is for sending on
    else:
        data = {**formats.SAVE.header, "report": about}
        folder.write_atomically(path, json.dumps(data, indent=1).encode())
    return path


def read(path: Path) -> tuple[saves.Save[Any], list[Choice]]:
    """The game, and the choices that were being made in it."""
    data = json_file.read(path, formats.SAVE)
    about = data.get("report")
    if not isinstance(about, dict):
        raise BadInputError(f'{path}: "report" is missing: this is a save, not an error report')
    if "game" not in data:
        raise BadInputError(f'{path}: "game" is missing: the error struck outside a game')
    attempt = about.get("attempt", [])
    choices = json_file.validated(path, list[Choice], attempt, "report", "attempt")
    return saves.read(path), choices
