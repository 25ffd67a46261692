"""Tells of the round limit: as the game opens, and as its last round begins."""

from collections.abc import Callable

from game.content.text import say
from game.rules.classic.rivals import ending
from game.rules.classic.state import State as ClassicState
from game.rules.core.events import Event
from game.rules.inwo.rivals import victory
from game.rules.inwo.state import State as InwoState

View = ClassicState | InwoState

# A limit that is further off than this only guards against a game without end.
NEAR_LIMIT = 20


def limit_rule(view: View) -> str:
    """Empty where the limit is too far off to play for."""
    if view.options.round_limit > NEAR_LIMIT:
        return ""
    game = "inwo" if isinstance(view, InwoState) else "classic"
    return say(f"evening.limit.{game}", round=view.options.round_limit)


class LastRound:
    def __init__(self) -> None:
        self._has_begun = False

    def begins_with(self, event: Event, limit: int) -> bool:
        """To be told of the events in order."""
        if self._has_begun or event["event"] != "turn_started":
            return False
        self._has_begun = event.get("round") == limit
        return self._has_begun


def standings(view: View, who: Callable[[int], str]) -> str:
    """By what decides after the last round, the leader first."""
    if isinstance(view, InwoState):
        figures = {seat: f"{n.have}/{n.need}" for seat, n in victory.ranking(view).items()}
    else:
        figures = {seat: str(score) for seat, score in ending.ranking(view).items()}
    return " · ".join(f"{who(seat)} {figure}" for seat, figure in figures.items())
