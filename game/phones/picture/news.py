"""What one seat has heard, in words."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from game.content.text import say
from game.gate.dealing.terms import View, overheard
from game.gate.sight import Sight
from game.phones.picture.shapes import Aside, NewsLine
from game.presentation.alarms import Alarm, GoalWatch, no_defence
from game.presentation.chatter import Chatter
from game.presentation.last_round import LastRound, standings
from game.presentation.wording import Line, Wording
from game.rules.core.events import Event
from game.ui import theme

_LINES = 30
# So many events are asked for again, to notice that an undo has taken some back.
_OVERLAP = 20
# Of a long story only the end is worded: from the start of a turn before so many events.
_CATCH_UP = 150


class News:
    def __init__(self, mode: str, words: Wording, chatter: Chatter) -> None:
        self._mode, self._goal_watch = mode, GoalWatch(words)
        self._words, self._chatter = words, chatter
        self._events: list[Event] = []
        self._last_round = LastRound()
        self._last_table: View | None = None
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

    def hear(self, sight: Sight[Any]) -> list[Event]:
        """Returns the events that it has put into words."""
        start = len(self._events)
        self._events += sight.news[start - self.since :]
        asides = self._asides(sight, start)
        earlier = range(len(self._events) - _CATCH_UP, start, -1)
        start = next((n for n in earlier if self._events[n]["event"] == "turn_started"), start)
        fresh = self._events[start:]
        for number, event in enumerate(fresh, start):
            if line := self._words.line(event):
                self.lines.append(_pictured(number, line))
                if event["event"] == "game_ended":
                    self.ending = line.text
            self.lines += asides.get(number, ())
            threats = self._chatter.threats(sight.ledger.threats, number)
            self.lines += (_pictured(number, each) for each in threats)
            self.lines += self._milestones(number, event, sight)
        self._last_table = sight.table
        return fresh

    def _milestones(self, number: int, event: Event, sight: Sight[Any]) -> Iterator[NewsLine]:
        view = sight.table
        if view.solo:
            return
        if event["event"] == "deal" and event["reason"] == "offered" and "gives" not in event:
            yield from (_pictured(number, line) for line in self._chatter.terms(overheard(event)))
        if event["event"] == "turn_ended":
            falls = self._goal_watch.falls(view, event["turn"])
            yield from (_pictured(number, line) for line in falls)
        for alarm in self._alarms(event, sight):
            yield {**_pictured(number, alarm.line), "aside": Aside(seat=alarm.seat, kind="alarm")}
        if self._last_round.begins_with(event, view.options.round_limit):
            text = say("evening.limit.begins", standings=standings(view, self._words.who))
            yield _pictured(number, Line(text, theme.LIGHT_GOLD))
        if event["event"] == "game_ended":
            for seat, line in self._chatter.farewells(sight.winners or ()).items():
                yield {**_pictured(number, line), "aside": Aside(seat=seat, kind="remark")}

    def _alarms(self, event: Event, sight: Sight[Any]) -> list[Alarm]:
        if event["event"] == "turn_ended" and sight.winners is None:
            return self._goal_watch.alarms(sight.standings)
        if event["event"] != "attack_declared":
            return []
        if self._last_table is None and not sight.table.attack:
            return []
        before = self._last_table or sight.table
        why = no_defence(self._mode, before, sight.table, event["target"], self._words)
        return [why] if why and why.seat == sight.seat else []

    def _asides(self, sight: Sight[Any], start: int) -> dict[int, list[NewsLine]]:
        """By the number of the event that they go with."""
        found: dict[int, list[NewsLine]] = {}

        def add(number: int, line: Line, aside: Aside) -> None:
            found.setdefault(number, []).append({**_pictured(number, line), "aside": aside})

        for number, remark in (each for each in sight.remarks if each.before >= start):
            line = self._chatter.quoted(remark.speaker, self._chatter.voice(remark))
            add(number, line, Aside(seat=remark.speaker, kind="remark"))
        for verdict in (each for each in sight.ledger.verdicts if each.event >= start):
            aside = Aside(seat=verdict.promise.maker, kind=verdict.outcome)
            add(verdict.event, self._chatter.settled(verdict), aside)
        return found


def _pictured(number: int, line: Line) -> NewsLine:
    return NewsLine(id=number, text=line.text, colour=line.colour, heading=line.heading)
