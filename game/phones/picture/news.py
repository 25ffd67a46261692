"""What one seat has heard, in words."""

from collections import deque
from collections.abc import Sequence

from game.phones.picture.shapes import NewsLine
from game.presentation.wording import Wording
from game.rules.core.events import Event

_LINES = 30
# So many events are asked for again, to notice that an undo has taken some back.
_OVERLAP = 20
# Of a long story only the end is worded: from the start of a turn before so many events.
_CATCH_UP = 150


class News:
    def __init__(self, words: Wording) -> None:
        self._words = words
        self._events: list[Event] = []
        self.lines = deque[NewsLine](maxlen=_LINES)
        # How the game ended.
        self.ending = ""

    @property
    def since(self) -> int:
        """Where the next sight's news is to begin."""
        return max(len(self._events) - _OVERLAP, 0)

    def is_continued_by(self, news: Sequence[Event]) -> bool:
        known = self._events[self.since :]
        return list(news[: len(known)]) == known

    def hear(self, news: Sequence[Event]) -> list[Event]:
        """Returns the events that it has put into words."""
        start = len(self._events)
        self._events += news[start - self.since :]
        earlier = range(len(self._events) - _CATCH_UP, start, -1)
        start = next((n for n in earlier if self._events[n]["event"] == "turn_started"), start)
        fresh = self._events[start:]
        for number, event in enumerate(fresh, start):
            if line := self._words.line(event):
                text, colour, heading = line.text, line.colour, line.heading
                self.lines.append(NewsLine(id=number, text=text, colour=colour, heading=heading))
                if event["event"] == "game_ended":
                    self.ending = text
        return fresh
