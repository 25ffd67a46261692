"""A mode's autosave, which any running copy of the game may write."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from filelock import FileLock

from game import files
from game.errors import BadInputError
from game.storage import folder, saves

_LOCK_SECONDS = 3


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Slot:
    """It never writes over or removes a game that another copy has put there since.

    Its first write takes the slot from whatever game is there, as the player asked for that.
    """

    def __init__(self, path: Path, displaced_title: str) -> None:
        self.path, self._displaced_title = path, displaced_title
        # Of what this copy last wrote or read.
        self._own = ""

    def read(self) -> saves.Save[Any]:
        before = self._on_disk()
        save, self._own = saves.read(self.path), before
        return save

    @property
    def holds_own_game(self) -> bool:
        return self._on_disk() == self._own != ""

    def write(self, save: saves.Save[Any]) -> None:
        content = saves.encoded(save)
        with self._locked():
            found = self._on_disk()
            if self._own and found not in ("", self._own):
                self._make_way(found)
            folder.write_atomically(self.path, content)
            former, self._own = self._own, _fingerprint(content)
            if former and found != former:
                files.remove(folder.named_save_path(former))

    def clear(self) -> None:
        with self._locked():
            if self.holds_own_game:
                files.remove(self.path)
            elif self._own:
                files.remove(folder.named_save_path(self._own))

    def _make_way(self, found: str) -> None:
        """The other game becomes a named save, under a name that its own copy can find again."""
        try:
            other = replace(saves.read(self.path), title=self._displaced_title)
        except BadInputError:
            folder.set_aside(self.path)
        else:
            saves.write(folder.named_save_path(found), other)

    def _on_disk(self) -> str:
        try:
            with files.opened(self.path) as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        except (FileNotFoundError, NotADirectoryError):
            return ""

    @contextmanager
    def _locked(self) -> Iterator[None]:
        folder.home().mkdir(parents=True, exist_ok=True)
        with FileLock(folder.home() / "saves.lock", timeout=_LOCK_SECONDS):
            yield
