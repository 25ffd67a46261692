"""Keeps a game on the disk: in its mode's slot while it lasts, and as a replay once it is over."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.content.text import say
from game.session import stored_games
from game.session.session import Session
from game.storage import folder, saves
from game.storage.slot import Slot


class Autosave:
    def __init__(
        self, slot: str, record: Callable[[Session[Any]], list[str]], scribe: Executor | None = None
    ) -> None:
        """`slot` is a mode's, a daily deal's or the campaign's.
        `record` is told of a game's end, and says which achievements that earns.

        The scribe has one thread, so that saves reach the disk in their order.
        """
        self.slot_name, self._scribe = slot, scribe
        self._writing: Future[None] | None = None
        self._slot, self._record = (
            Slot(folder.autosave_path(slot), say("archive.displaced")),
            record,
        )
        # Why the game as it stands is not on the disk. Play goes on, and each save tries again.
        self.error: OSError | None = None
        self.earned: list[str] = []
        # The version of the game on the disk, and its hints, which change no version.
        self._saved: tuple[int, int] | None = None
        self._replay: Path | None = None
        self._retired = False

    def resume(self) -> Session[Any]:
        session = stored_games.as_session(self._slot.read())
        self._saved = (session.version, session.hints)
        return session

    @property
    def is_writing(self) -> bool:
        return self._writing is not None and not self._writing.done()

    def keep_now(self, session: Session[Any]) -> None:
        """Returns once the game is on the disk, or that has failed."""
        if self._writing:
            self._writing.result()
        if session.decision:
            self._write(stored_games.as_save(session), session.version)
        elif not self._retired:
            self._note_the_end(session)
            self._retire(stored_games.as_save(session))

    def keep(self, session: Session[Any]) -> None:
        """Leaves it to the scribe, in place of any save that has not been begun.

        A disk can take several frames. Play goes on from a copy, so this state stands still.
        Asked again for a finished game, it waits, so that a failure is known before the results.
        """
        ended_before = self._replay and not session.decision
        if ended_before or not (self._scribe and session.careful):
            self.keep_now(session)
            return
        save, former = stored_games.as_save(session), self._writing
        if former and not former.cancel() and former.done():
            former.result()  # raises whatever went wrong, other than the disk
        if session.decision:
            self._writing = self._scribe.submit(self._write, save, session.version)
        else:
            self._note_the_end(session)
            self._writing = self._scribe.submit(self._retire, save)

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.error = error
        else:
            self.error = None

    def _write(self, save: saves.Save[Any], version: int) -> None:
        """Even an unchanged game is written again if another running copy has taken its slot."""
        with self._noting_failure():
            if (version, save.hints) != self._saved or not self._slot.holds_own_game:
                self._slot.write(save)
                self._saved = (version, save.hints)

    def _note_the_end(self, session: Session[Any]) -> None:
        if self._replay is None:
            with self._noting_failure():
                self.earned = self._record(session)
                self._replay = folder.new_replay_path(session.mode.name)

    def _retire(self, save: saves.Save[Any]) -> None:
        """A finished game's autosave goes only once its replay is safely written."""
        if self._replay:
            with self._noting_failure():
                saves.write(self._replay, save)
                self._slot.clear()
                self._retired = True
