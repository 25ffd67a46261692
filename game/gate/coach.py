"""A lesson in progress: the aim that it is at, what the coach has to say, and the rivals' part."""

from contextlib import suppress
from typing import Any, NamedTuple

from game.bots.bot import Plan
from game.bots.search.advice import Advice
from game.bots.search.reasons import Cause
from game.content.document import Document
from game.content.lessons import Lesson, Step, matches
from game.content.written_choices import match_choice
from game.errors import BadInputError
from game.gate.bot_seats import BotSeats
from game.gate.open_game import OpenGame
from game.gate.thinker import Thinker, Thought
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision
from game.rules.core.events import Event, as_seen_by, is_hostile
from game.session.session import SEAT, Session

# Where a script says nothing, a rival must not distract from the lesson with offers and threats.
_RIVAL = "greedy"


class Remark(NamedTuple):
    # The key of its phrase, which may mention the fields of its event.
    phrase: str
    event: Event


class _Progress(NamedTuple):
    steps_done: int
    # The event that met the latest aim, and that aim's step.
    met_at: int = -1
    met: Step | None = None


class _CoachedGame(OpenGame):
    def __init__(self, session: Session[Any], thinker: Thinker, coach: "Coach") -> None:
        super().__init__(session, thinker, opponents=coach)
        self._coach = coach
        self.hot_seat.settling.counts_turns_down = False  # a learner may be reading

    def advise(self) -> Thought[Advice] | None:
        if example := self._coach.example():
            return self._thinker.think(Advice, example, (Cause("lesson"),))
        return super().advise()

    @property
    def hint_price(self) -> int:
        return 0

    def charge_for_hint(self) -> None:
        """A learner's hints are free."""


class Coach:
    """Progress follows from the game's events alone, so any gesture or undo keeps it true."""

    def __init__(self, lesson: Lesson, thinker: Thinker) -> None:
        self.lesson, self._thinker = lesson, thinker
        # The steps that are only read, and have been.
        self._read: set[int] = set()
        # How many choices had been made as the player came to each step.
        self._starts: dict[int, int] = {}
        self._set_out([])

    def _set_out(self, choices: list[Choice]) -> None:
        self._session: Session[Any] = Session.of_scenario(self.lesson.scenario)
        for choice in choices[len(self._session.choices) :]:
            self._session.choose(choice)
        self._cues_taken: dict[int, int] = {}
        rivals = dict.fromkeys(range(1, len(self._session.state.players)), _RIVAL)
        self._bots = BotSeats(self._session, names=rivals)
        self.game: OpenGame = _CoachedGame(self._session, self._thinker, self)

    # How far the player is.

    @property
    def _events(self) -> list[Event]:
        return self._session.events[len(self.lesson.scenario.events) :]

    def _progress(self) -> _Progress:
        """An event meets one aim at most. It may come before that aim is set."""
        unused, progress = dict(enumerate(self._events)), _Progress(0)
        for number, step in enumerate(self.lesson.steps):
            if not step.until:
                continue
            at = next((n for n, event in unused.items() if matches(step.until, event)), None)
            if at is None:
                break
            del unused[at]
            progress = _Progress(number + 1, max(at, progress.met_at), step)
        done = progress.steps_done
        while done in self._read:
            done += 1
        return progress._replace(steps_done=done)

    @property
    def steps_done(self) -> int:
        return self._progress().steps_done

    @property
    def step(self) -> Step | None:
        """None once every aim is met, or the game is won."""
        outcome, done = self._session.state.outcome, self.steps_done
        if done == len(self.lesson.steps) or (outcome and SEAT in outcome.winners):
            return None
        return self.lesson.steps[done]

    def read_on(self) -> None:
        self._read.add(self.steps_done)

    def remark(self) -> Remark | None:
        """On the latest thing worth one: an aim met, a roll missed, or what the step looks for."""
        progress, events, step = self._progress(), self._events, self.step
        for event in reversed(events[progress.met_at + 1 :]):
            if phrase := self._phrase_for(step, event):
                return Remark(phrase, as_seen_by(event, SEAT))
        if progress.met and progress.steps_done - 1 not in self._read:
            phrase = self.lesson.phrase(progress.met, "done")
            return Remark(phrase, as_seen_by(events[progress.met_at], SEAT))
        return None

    def _phrase_for(self, step: Step | None, event: Event) -> str:
        for name, pattern in step.remarks.items() if step else ():
            if step and matches([pattern], event):
                return self.lesson.phrase(step, name)
        if event["event"] != "attack_rolled" or event["success"] or is_hostile(event):
            return ""
        if event.get("seat", SEAT) != SEAT or self._session.state.turn.seat != SEAT:
            return ""
        if not sums.chance(event["needed"]):
            return "lessons.miss.hopeless"
        return (
            "lessons.miss.botch" if event["roll"] > sums.HIGHEST_SUCCESS else "lessons.miss.short"
        )

    def example(self) -> Plan:
        """Empty unless the step has one, and all of it can be played from here."""
        step, game, plan = self.step, self._session.now.game.copy(), []
        try:
            for written in step.example if step else ():
                plan.append(match_choice(Document(self.lesson.words), (), written, game))
                game.apply(plan[-1])
        except BadInputError:
            return ()
        return tuple(plan)

    # Trying again.

    def note_the_position(self) -> None:
        """Called whenever the player is asked, so that each aim has a start to return to."""
        done, made = self.steps_done, len(self._session.choices)
        self._starts = {n: at for n, at in self._starts.items() if n <= done and at <= made}
        self._starts.setdefault(done, made)

    @property
    def _earlier_start(self) -> int | None:
        made = len(self._session.choices)
        return max((start for start in self._starts.values() if start < made), default=None)

    @property
    def can_try_again(self) -> bool:
        return self._earlier_start is not None

    def try_again(self) -> None:
        """From the start of this aim; if nothing has been done since, of the one before."""
        self._set_out(self._session.choices[: self._earlier_start or 0])

    # The rivals.

    def plays(self, seat: int, /) -> bool:
        return seat not in self._session.people

    def choice_for(self, seat: int, own: Decision, /) -> Choice | None:
        if cue := self._take_cue(seat):
            return cue
        if self.lesson.bots:
            return self._bots.choice_for(seat, own)
        return (own.offers("pass") or own.offers("end_turn") or own.choices)[0]

    def _take_cue(self, seat: int) -> Choice | None:
        step, number = self.step, self.steps_done
        taken = self._cues_taken.get(number, 0)
        cues = step.rivals[taken:] if step else []
        if cues and cues[0].seat in (None, seat + 1):
            cue = cues[0].model_copy(update={"seat": seat + 1})
            with suppress(BadInputError):  # its moment has not come yet
                choice = match_choice(Document(self.lesson.words), (), cue, self._session.now.game)
                self._cues_taken[number] = taken + 1
                return choice
        return None
