"""Keeps a game on the disk: in its mode's slot while it lasts, and as a replay once it is over."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.content.text import say
from game.session import stored_games
from game.session.session import Session
from game.storage import folder, saves
from game.storage.slot import Slot


class Autosave:
    def __init__(self, mode: str, record: Callable[[Session[Any]], list[str]]) -> None:
        """`record` is told once of a game's end, and says which achievements that earns."""
        self._slot, self._record = (
            Slot(folder.autosave_path(mode), say("archive.displaced")),
            record,
        )
        # Why the game as it stands is not on the disk. Play goes on, and each save tries again.
        self.error: OSError | None = None
        self.earned: list[str] = []
        self._saved_version: int | None = None
        self._replay: Path | None = None
        self._retired = False

    def resume(self) -> Session[Any]:
        session = stored_games.as_session(self._slot.read())
        self._saved_version = session.version
        return session

    def keep(self, session: Session[Any]) -> None:
        try:
            if session.decision:
                self._write(session)
            elif not self._retired:
                self._retire(session)
        except OSError as error:
            self.error = error
        else:
            self.error = None

    def _write(self, session: Session[Any]) -> None:
        """Even an unchanged game is written again if another running copy has taken its slot."""
        if session.version != self._saved_version or not self._slot.holds_own_game:
            self._slot.write(stored_games.as_save(session))
            self._saved_version = session.version

    def _retire(self, session: Session[Any]) -> None:
        """A finished game's autosave goes only once its replay is safely written."""
        if self._replay is None:
            self._replay = folder.new_replay_path(session.mode.name)
            self.earned = self._record(session)
        saves.write(self._replay, stored_games.as_save(session))
        self._slot.clear()
        self._retired = True
