"""A lesson in progress: the step that it is at, and the rivals' part in it."""

from contextlib import suppress
from typing import Any

from game.content.common_schema import WrittenChoice
from game.content.document import Document
from game.content.lessons import Lesson, Step
from game.content.written_choices import match_choice
from game.errors import BadInputError
from game.gate.open_game import OpenGame
from game.gate.thinker import Thinker
from game.rules.core.decisions import Choice, Decision
from game.session.session import Session


class Coach:
    def __init__(self, lesson: Lesson, thinker: Thinker) -> None:
        self.lesson = lesson
        self._session: Session[Any] = Session.of_scenario(lesson.scenario)
        self.game = OpenGame(self._session, thinker, opponents=self)
        self.steps_done = 0
        self._cues: list[WrittenChoice] = []

    @property
    def step(self) -> Step | None:
        """None once the lesson is over."""
        steps = self.lesson.steps
        return steps[self.steps_done] if self.steps_done < len(steps) else None

    def advance(self) -> None:
        if self.step:
            self._cues += self.step.rivals
            self.steps_done += 1

    def plays(self, seat: int, /) -> bool:
        return seat not in self._session.people

    def choice_for(self, seat: int, own: Decision, /) -> Choice | None:
        return self._take_cue(seat) or (own.offers("pass") or own.choices)[0]

    def _take_cue(self, seat: int) -> Choice | None:
        if self._cues and self._cues[0].seat in (None, seat + 1):
            cue = self._cues[0].model_copy(update={"seat": seat + 1})
            with suppress(BadInputError):  # its moment has not come yet
                choice = match_choice(Document(self.lesson.words), (), cue, self._session.now.game)
                del self._cues[0]
                return choice
        return None
