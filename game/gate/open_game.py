"""A game at one screen, with all about it that is not play: saving, undo and advice."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from game.bots.roster import GUIDES
from game.bots.search.advice import Advice, advise
from game.content import ladder
from game.content.modes import Setup
from game.errors import BadInputError
from game.gate.bot_seats import BotSeats, Opponents
from game.gate.gate import Gate
from game.gate.hot_seat import HotSeat
from game.gate.phone_seats import PhoneSeats
from game.gate.review import Review
from game.gate.settled import Settled
from game.gate.thinker import Thinker, Thought
from game.rules.core.decisions import Choice
from game.session import deal_codes, stored_games
from game.session.autosave import Autosave
from game.session.feats import Feats
from game.session.par import par_from
from game.session.score import POINTS, GameScore, score_of
from game.session.session import SEAT, Session
from game.storage import folder, reports, saves
from game.storage.kept_room import KeptRoom


class OpenGame:
    def __init__(
        self,
        session: Session[Any],
        thinker: Thinker,
        autosave: Autosave | None = None,
        opponents: Opponents | None = None,
        *,
        in_a_run: bool = False,
    ) -> None:
        """A game without an autosave leaves no trace: no save, no replay and no result."""
        self._session, self._thinker, self._autosave = session, thinker, autosave
        # Its result counts, so there is no practice, no copy of it and no code to try it out by.
        self.in_a_run = in_a_run
        self._gate = Gate(session, opponents or BotSeats(session, thinker), autosave)
        self.hot_seat = HotSeat(self._gate)
        self.phones = PhoneSeats(self._gate)
        self.mode, self.seed = session.mode.name, session.seed
        self.identity, self.daily = session.identity, session.daily
        self.slot = autosave.slot_name if autosave else self.mode
        # The definitions of the cards in this game, for drawing those that events name.
        self.pack = session.pack
        self._gate.save()

    @property
    def is_over(self) -> bool:
        return self._session.decision is None

    @property
    def has_begun(self) -> bool:
        return bool(self._session.choices)

    @property
    def is_practice(self) -> bool:
        return self._session.practice

    @property
    def seed_is_secret(self) -> bool:
        """With it, whoever has a phone could work out every hand."""
        return self.room is not None and not self.is_over

    @property
    def deal_code(self) -> str:
        """Empty for a written position, a deal from the player's own files, or a secret one."""
        if self.is_kept and not (self.seed_is_secret or self.in_a_run):
            with suppress(BadInputError):
                return deal_codes.encode(self.setup(), self.seed)
        return ""

    def same_deal(self, autosave: Autosave | None) -> "OpenGame":
        return OpenGame(self._session.same_deal(), self._thinker, autosave)

    def setup(self) -> Setup:
        """For another game like this one. Raises BadInputError if its pack has gone."""
        return self._session.setup()

    # How a solo game went. Ask only once it is over.

    @cached_property
    def score(self) -> GameScore | None:
        return None if self._session.occupants else score_of(Feats(self._session))

    @cached_property
    def par(self) -> Thought[int] | None:
        """None for a game that is not kept, which has no record for it to go on."""
        opening = self._session.opening
        if self._session.occupants or opening is None or not self.is_kept:
            return None
        return self._thinker.think(par_from, self.mode, self.seed, opening)

    @property
    def rank(self) -> int | None:
        return ladder.rank_of(self.mode, self._session.state.options)

    @property
    def next_rank(self) -> int | None:
        """What a win on the ladder leads to."""
        rank, has_won = self.rank, bool(self._session.state.outcome.winners)
        if rank is None or not (has_won and self.is_kept):
            return None
        return rank + 1 if rank + 1 in ladder.steps(self.mode) else None

    def setup_at(self, rank: int) -> Setup:
        """With the same Illuminati."""
        state = self._session.state
        return ladder.setup_at(self.mode, rank, state.options, state.players[SEAT].illuminati)

    # On the disk.

    @property
    def is_kept(self) -> bool:
        return self._autosave is not None

    @property
    def save_error(self) -> OSError | None:
        return self._autosave.error if self._autosave else None

    @property
    def achievements(self) -> list[str]:
        """Those that it earned as it ended."""
        return self._autosave.earned if self._autosave else []

    def save(self) -> None:
        """Returns once it is on the disk, or has failed."""
        if self._autosave:
            self._autosave.keep_now(self._session)

    @property
    def room(self) -> KeptRoom | None:
        return self._session.room

    def keep_room(self, room: KeptRoom) -> None:
        if room != self.room and not self.is_over:
            self._session.keep_room(room)
            self._gate.save()

    def begin_save(self) -> None:
        self._gate.save()

    @property
    def is_being_saved(self) -> bool:
        return self._autosave is not None and self._autosave.is_writing

    def as_save(self, title: str = "") -> saves.Save[Any]:
        return stored_games.as_save(self._session, title)

    def save_as(self, title: str) -> None:
        saves.write(folder.named_save_path(title), self.as_save(title))

    def report(self, error: Exception) -> Path:
        return reports.write(error, self.as_save(), self._session.attempt)

    # Back and forth.

    @property
    def undo_is_fair(self) -> bool:
        return self._session.history.is_fair

    @property
    def has_past(self) -> bool:
        return bool(self._session.history.past)

    @property
    def can_redo(self) -> bool:
        return bool(self._session.history.future) and not self.last_step_is_anothers

    @property
    def last_step_is_anothers(self) -> bool:
        """Whether it was made on a phone, or by somebody who is now looking away."""
        maker, looking = self._session.history.seat, self.hot_seat.private_seat
        return maker in self._gate.on_phones or looking not in (None, maker)

    def can_undo(self, *, practising: bool) -> bool:
        """Practice goes further, but not among phones or in a run."""
        if practising and not (self._gate.on_phones or self.in_a_run):
            return self._session.can_undo(practising=True)
        return self._session.can_undo(practising=False) and not self.last_step_is_anothers

    def undo(self) -> None:
        self._gate.undo()

    def unsettle(self) -> None:
        self._gate.unsettle()

    def resettle(self, answer: Settled, choice: Choice) -> None:
        self._gate.resettle(answer, choice)

    def redo(self) -> None:
        self._gate.redo()

    # Second opinions.

    def advise(self) -> Thought[Advice] | None:
        """Only for a seat that has the screen to itself, as advice would give its hand away."""
        seat, decision = self.hot_seat.viewer, self._session.decision
        if seat is None or decision is None or seat not in decision.seats:
            return None
        view = self._session.view(seat)
        return self._thinker.think(advise, GUIDES[self.mode], view, decision.for_seat(seat))

    @property
    def hint_price(self) -> int:
        """In points, which only a solo game has."""
        return 0 if self._session.occupants else -POINTS["hints"]

    def charge_for_hint(self) -> None:
        """Once the advice is on show."""
        self._session.take_hint()
        self._gate.save()

    @property
    def can_be_reviewed(self) -> bool:
        return self.is_over and self._session.opening is not None and not self._session.occupants

    def review(self) -> Review:
        return Review(self._session, self._thinker)
