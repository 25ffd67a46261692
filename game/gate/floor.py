"""Who has asked to break in, and who has the say in the window that is open."""

from game.rules.core.decisions import Decision
from game.rules.core.verbs import Verb

# After these a seat that has stepped in gives the floor back.
_YIELDING_VERBS: tuple[Verb, ...] = ("done", "pass", "agents", "pay")


def _gist(window: Decision) -> object:
    return window.kind, window.moment, window.card


class Floor:
    def __init__(self) -> None:
        # The seat that has taken up the open window, and so is not passed by.
        self.holder: int | None = None
        self._taken_in: object = None
        # Those for whom the next window is to stop, in the order in which they asked.
        self.wanted_by: list[int] = []

    def toggle_wish(self, seat: int) -> None:
        if seat in self.wanted_by:
            self.wanted_by.remove(seat)
        else:
            self.wanted_by.append(seat)

    def next_up(self, window: Decision | None) -> int | None:
        """Whom a window waits for is public, so stopping for them gives no hand away."""
        waited_for = window.seats if window else ()
        return next((s for s in self.wanted_by if s in waited_for and s != self.holder), None)

    def give_to(self, seat: int, decision: Decision) -> None:
        self.holder, self._taken_in = seat, _gist(decision)

    def follow(self, window: Decision | None, verb: Verb | None = None) -> None:
        """After a move, with the window that is open now. `verb` is that of a person's."""
        moved_on = window is not None and (verb == "play" or _gist(window) != self._taken_in)
        if moved_on or verb in _YIELDING_VERBS:
            self.holder = None
