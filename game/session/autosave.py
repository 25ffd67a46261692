"""Keeps a game on the disk: in its mode's slot while it lasts, and as a replay once it is over."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.content.text import say
from game.storage import folder, saves
from game.storage.slot import Slot


class Autosave:
    def __init__(self, mode: str) -> None:
        self._slot = Slot(folder.autosave_path(mode), say("archive.displaced"))
        # Why the game as it stands is not on the disk. Play goes on, and each save tries again.
        self.error: OSError | None = None
        self._behind = True
        self._replay: Path | None = None

    @property
    def path(self) -> Path:
        return self._slot.path

    def read(self) -> saves.Save[Any]:
        save, self._behind = self._slot.read(), False
        return save

    def note_change(self) -> None:
        self._behind = self._replay is None or self._behind

    def keep(self, save: Callable[[], saves.Save[Any]]) -> None:
        """Even an unchanged game is written again if another running copy has taken its slot."""
        try:
            if self._behind or not self._slot.holds_own_game:
                self._slot.write(save())
            self.error, self._behind = None, False
        except OSError as error:
            self.error = error

    def retire(self, save: saves.Save[Any], on_end: Callable[[], object]) -> None:
        """A finished game's autosave goes only once its replay is safely written."""
        if not self._behind:
            return
        if self._replay is None:
            self._replay = folder.new_replay_path(save.mode)
            on_end()
        try:
            saves.write(self._replay, save)
            self._slot.clear()
            self.error, self._behind = None, False
        except OSError as error:
            self.error = error
