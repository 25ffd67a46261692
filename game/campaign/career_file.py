"""The campaign's file in the player's folder."""

import codecs
import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock
from pydantic_core import from_json

from game import files, formats
from game.campaign.career import Career, PastRun
from game.campaign.run import Run
from game.errors import BadInputError
from game.storage import folder, json_file

_LOCK_SECONDS = 3


def _digest(data: object) -> str:
    compact = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(compact.encode(errors="replace")).hexdigest()


def read(path: Path) -> Career:
    digests = []
    data = json_file.read(
        path, formats.CAMPAIGN, lambda written: digests.append(_digest(written.get("run")))
    )
    stated = data.pop("sha256", None)
    career: Career = json_file.validated(path, Career, data)
    # Types cannot show that a stop's number or a road still makes sense; a checksum can.
    if digests != [stated]:
        raise BadInputError(f'{path}: "run" does not match "sha256": it was edited or damaged')
    return career


def salvage(path: Path) -> Career:
    """What is still sound in a file that `read` refuses, even one that has been cut short."""
    career, data = Career(), None
    with suppress(OSError, ValueError), files.opened(path) as file:
        raw = file.read(json_file.MAX_BYTES)
        data = from_json(raw.removeprefix(codecs.BOM_UTF8), allow_partial=True)
    if not isinstance(data, dict):
        return career
    past = data.get("past")
    for line in past if isinstance(past, list) else ():
        with suppress(BadInputError):
            career.past.append(json_file.validated(path, PastRun, line))
    if _digest(data.get("run")) == data.get("sha256"):
        with suppress(BadInputError):
            career.run = json_file.validated(path, Run, data.get("run"))
    return career


def write(path: Path, career: Career) -> None:
    data = asdict(career)
    whole = {**formats.CAMPAIGN.header, "sha256": _digest(data["run"]), **data}
    folder.write_atomically(path, json.dumps(whole, indent=1).encode() + b"\n")


def load() -> Career:
    path = folder.campaign_path()
    return read(path) if path.exists() else Career()


def update(change: Callable[[Career], object]) -> Career:
    """Change what is on the disk now, under a lock, so that two running copies share one run.

    Raises OSError, or BadInputError if the file cannot be read.
    """
    path = folder.campaign_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
        career = load()
        change(career)
        career.note_an_end()
        write(path, career)
    return career
