"""The player's folder, and writing to it without ever losing a file."""

import os
import tempfile
import time
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from game import files
from game.home import home as home
from game.resources import MODE_NAMES

_DRAFT = ".draft"
_ABANDONED_AFTER_SECONDS = 3600


def autosave_path(mode: str) -> Path:
    return home() / "saves" / f"{mode}-autosave.json"


def daily_slot(mode: str) -> str:
    """It stands in for the mode in `autosave_path`, so that a daily deal replaces no other game."""
    return f"daily-{mode}"


def autosaved_modes() -> list[str]:
    return [slot for slot in autosaved_slots() if slot in MODE_NAMES]


def autosaved_slots() -> list[str]:
    """The modes and daily deals with a game in progress, the latest first."""
    paths = {slot: autosave_path(slot) for slot in (*MODE_NAMES, *map(daily_slot, MODE_NAMES))}
    saved = [mode for mode, path in paths.items() if os.path.isfile(path)]  # noqa: PTH113  # never raises
    return sorted(saved, key=lambda mode: -paths[mode].stat().st_mtime_ns)


def campaign_path() -> Path:
    return home() / "campaign.json"


def named_save_path(title: str) -> Path:
    """A name may hold anything, so the file is named after its hash."""
    import hashlib  # here, so that OpenSSL does not delay the title

    digest = hashlib.sha256(title.strip().casefold().encode(errors="replace")).hexdigest()
    return home() / "saves" / f"named-{digest[:16]}.json"


def new_replay_path(mode: str) -> Path:
    return home() / "replays" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{mode}.json"


def named_saves() -> list[Path]:
    """The latest first, as for the replays."""
    return sorted(home().glob("saves/named-*.json"), key=lambda path: -path.lstat().st_mtime_ns)


def replays() -> list[Path]:
    return sorted(home().glob("replays/*.json"), reverse=True)


def write_atomically(path: Path, content: bytes) -> None:
    """Whenever the process dies, the path holds either the old content or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=_DRAFT)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        files.replace(Path(draft), path)
    except BaseException:
        with suppress(OSError):  # one that stays is swept up later
            files.remove(Path(draft))
        raise


def sweep_drafts() -> None:
    """A process that is killed as it writes leaves its draft behind."""
    with suppress(OSError):
        for draft in (*home().glob(f".*{_DRAFT}"), *home().glob(f"*/.*{_DRAFT}")):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()


def set_aside(path: Path) -> Path:
    """Rename an unreadable file so that nothing overwrites it."""
    return files.rename(path, _spare_name(path))


def copy_aside(path: Path) -> Path:
    """Keep a partly readable file as it is, before the readable part is written over it."""
    copy = _spare_name(path)
    write_atomically(copy, files.read(path))
    return copy


def _spare_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-unreadable-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
