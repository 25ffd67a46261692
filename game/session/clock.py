"""The time that a person has for a go. The rules know nothing of it: they see a pass (P4.3)."""

from game.rules.core.decisions import CANCEL, Choice, Decision
from game.rules.inwo.rivals.main_phase import END_TURN
from game.rules.inwo.state import State


class GoClock:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.left = float(limit)

    def restart(self) -> None:
        self.left = self.limit

    def runs_in(self, view: State, decision: Decision) -> bool:
        """It runs until an action is declared, and never while others answer one."""
        own_go = view.turn.phase == "main" and decision.seats == (view.turn.seat,)
        declared = view.pending or (view.attack and view.attack.committed)
        undecided = decision.allows(END_TURN) or decision.allows(CANCEL)
        return bool(self.limit and own_go and undecided and not declared)

    def spend(self, seconds: float, decision: Decision) -> Choice | None:
        """Once time is up: the choice that drops what is half made, and in the end passes."""
        self.left = max(self.left - seconds, 0)
        if self.left:
            return None
        return END_TURN if decision.allows(END_TURN) else CANCEL
