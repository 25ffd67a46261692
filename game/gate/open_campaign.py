"""The campaign at one screen. Each decision is on the disk before it takes effect."""

import secrets
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from pathlib import Path

from game import files
from game.campaign import career_file, start
from game.campaign.career import Career
from game.campaign.run import OutOfTurnError, Run
from game.campaign.start import Start
from game.campaign.visits import Reward, result_of
from game.content.classic.options import DEFAULT_PRESET
from game.content.text import say
from game.errors import BadInputError, NewerVersionError
from game.gate.open_game import OpenGame
from game.gate.thinker import Thinker
from game.rules.classic.state import State
from game.session.autosave import Autosave
from game.session.feats import Feats
from game.session.score import score_of
from game.session.session import Session, random_seed
from game.storage import folder

# The stop's game has a slot of its own, beside those of the modes.
_SLOT = "campaign"


class OpenCampaign:
    """Each change may raise OSError or BadInputError, and then has not happened.

    `career` and `run` are replaced by each change, so they are to be read afresh, and only read.
    """

    def __init__(self, thinker: Thinker, scribe: Executor | None) -> None:
        """Raises NewerVersionError, and leaves the file alone, if a newer version wrote it."""
        self._thinker, self._scribe = thinker, scribe
        # For the player to be told: each file that could not be read, and was set aside.
        self.notices: list[str] = []
        try:
            self.career = career_file.load()
        except BadInputError as error:
            self.career = career_file.salvage(self._set_aside(folder.campaign_path(), error))
            if self.career != Career():
                career_file.write(folder.campaign_path(), self.career)

    @property
    def run(self) -> Run | None:
        """The latest, which may be over."""
        return self.career.run

    def begin(
        self, illuminati: str = "", pack: str = DEFAULT_PRESET, seed: int | None = None
    ) -> None:
        """With all that has been unlocked. A run in progress is abandoned."""
        seed = random_seed() if seed is None else seed

        def begin_with_what_is_unlocked(career: Career) -> None:
            career.abandon()
            career.run = _new_run(Start(seed, career.unlocked, illuminati, pack))

        self._replace_run(begin_with_what_is_unlocked)

    def begin_from_code(self, typed: str) -> None:
        run = _new_run(start.decode(typed))

        def begin(career: Career) -> None:
            career.abandon()
            career.run = run

        self._replace_run(begin)

    def abandon(self) -> None:
        """It goes on the record as lost."""
        self._replace_run(Career.abandon)

    def choose_stop(self, number: int) -> None:
        """There is no way back: `play` opens its game, now or on another day."""
        self._decide(lambda run: run.choose_stop(number))

    def choose_reward(self, reward: Reward) -> None:
        self._decide(lambda run: run.choose_reward(reward))

    def play(self) -> OpenGame:
        """The chosen stop's game, as it was left. Its result is recorded as it ends."""
        self.career = career_file.load()
        run = self.run
        if run is None or run.playing is None:
            raise BadInputError(say("places.no_game"))
        autosave = Autosave(_SLOT, self._record, self._scribe)
        session = self._resumed(autosave)
        if session is None or session.identity != run.game_identity:
            stop = run.stops[run.playing]
            session = Session.deal(run.setup_of_stop(stop), run.seed_of_stop(stop))
            session.identity = run.game_identity
            autosave = Autosave(_SLOT, self._record, self._scribe)
        return OpenGame(session, self._thinker, autosave, in_a_run=True)

    def _resumed(self, autosave: Autosave) -> Session[State] | None:
        path = folder.autosave_path(_SLOT)
        try:
            return autosave.resume() if path.exists() else None
        except BadInputError as error:
            self._set_aside(path, error)
            return None

    def _set_aside(self, path: Path, error: BadInputError) -> Path:
        if isinstance(error, NewerVersionError):
            raise error
        kept = folder.set_aside(path)
        self.notices.append(say("places.set_aside", cause=error, name=kept.name))
        return kept

    def _record(self, session: Session[State]) -> list[str]:
        """A stop's game is not on the Servants' record, and so earns no achievement."""

        def record(run: Run) -> None:
            if run.game_identity == session.identity:
                run.record_result(result_of(session.state, score_of(Feats(session)).total))

        try:
            self._decide(record)
        except BadInputError as error:
            raise OSError(str(error)) from error  # the table says Not Saved, and tries again
        return []

    def _decide(self, decision: Callable[[Run], None]) -> None:
        """If another running copy has decided first, its decision stands."""
        identity = self.run.identity if self.run else None

        def change(career: Career) -> None:
            if career.run and career.run.identity == identity:
                with suppress(OutOfTurnError):
                    decision(career.run)

        self.career = career_file.update(change)

    def _replace_run(self, change: Callable[[Career], None]) -> None:
        self.career = career_file.update(change)
        with suppress(OSError):  # a game that stays behind belongs to no run, and is written over
            files.remove(folder.autosave_path(_SLOT))


def _new_run(beginning: Start) -> Run:
    return Run.begin(beginning, identity=secrets.token_hex(8))
