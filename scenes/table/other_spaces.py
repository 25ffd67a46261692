"""After the table has placed a Group, the spaces that it passed over stay one click away."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content.text import say
from game.gate.settled import Settled
from game.gate.spaces import Space
from game.presentation.space_words import in_a_line, notes_on
from game.rules.core.decisions import Choice
from scenes.table.loop import TableLoop
from scenes.table.marks import OTHER_SPACE_SPOT, Marks, Slot


class OtherSpaces:
    def __init__(self, loop: TableLoop, place: Callable[[Settled, Choice], object]) -> None:
        self._loop, self._place = loop, place
        # The placing whose spaces have been put into words.
        self._answer: Settled | None = None
        self._slots: list[Slot] = []

    def among_the_marks(self) -> Marks:
        """The marks of the moment. The spaces are added only while no other move has been begun."""
        loop = self._loop
        prompt, marks = loop.prompt, loop.marks
        placings = [answer for answer in loop.hot_seat.settled if answer.spaces]
        if not (prompt and placings) or prompt.parent or marks.slots:
            return marks
        if self._answer is not placings[-1]:
            self._answer = placings[-1]
            self._slots = [self._slot(self._answer, space) for space in self._answer.spaces]
        taken = {seat.cell for seat in loop.board.tableau.seats.values()}
        return replace(marks, slots=[slot for slot in self._slots if slot.cell not in taken])

    def _slot(self, answer: Settled, space: Space) -> Slot:
        name = self._loop.animator.words.name
        notes, action = notes_on(space, name), partial(self._place, answer, space.choice)
        tip = say("spaces.instead", card=name(space.choice.card), notes=in_a_line(notes))
        return Slot(space, action, notes, tip, prefix=OTHER_SPACE_SPOT)
