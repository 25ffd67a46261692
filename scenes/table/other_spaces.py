"""After the table has placed a Group, the spaces that it passed over stay one click away."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content.text import say
from game.gate.settled import Settled
from game.rules.core.decisions import Choice
from scenes.table.loop import TableLoop
from scenes.table.marks import OTHER_SPACE_SPOT, Marks, Slot
from scenes.table.prompts.space_words import in_a_line, notes_on


def with_other_spaces(loop: TableLoop, place: Callable[[Settled, Choice], object]) -> Marks:
    """The marks of the moment. The spaces are added only while no other move has been begun."""
    prompt, marks = loop.prompt, loop.marks
    placings = [answer for answer in loop.hot_seat.settled if answer.spaces]
    if not (prompt and placings) or prompt.parent or marks.slots:
        return marks
    answer, name, slots = placings[-1], loop.animator.words.name, []
    taken = {seat.cell for seat in loop.board.tableau.seats.values()}
    for space in answer.spaces:
        if space.node.cell not in taken:
            notes, action = notes_on(space, name), partial(place, answer, space.choice)
            tip = say("spaces.instead", card=name(space.choice.card), notes=in_a_line(notes))
            slots.append(Slot(space, action, notes, tip, prefix=OTHER_SPACE_SPOT))
    return replace(marks, slots=slots)
