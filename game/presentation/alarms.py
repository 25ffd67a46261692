"""What the table and the phones warn of: a seat near its goal, and a person with no defence."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.text import say
from game.gate.dealing.terms import View
from game.gate.defence import helpless_defender
from game.gate.inwo.standings import Fall
from game.gate.move_words import Names
from game.gate.sight import Standing
from game.presentation.wording import Line
from game.rules.inwo.state import State as InwoState
from game.ui import theme

# Of a goal counted in dozens, such as Power, one capture can bring this share.
_ONE_STEP = 0.1


class Alarm(NamedTuple):
    seat: int
    title: str
    text: str

    @property
    def line(self) -> Line:
        return Line(self.text, theme.RED, weight=1)


def is_one_step_away(standing: Standing) -> bool:
    lacking = standing.need - standing.have
    return standing.need > 0 and lacking <= max(1, standing.need * _ONE_STEP)


class GoalWatch:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._near: set[int] = set()
        self._fallen: dict[int, int] = {}

    def falls(self, view: View, turn_ended: int) -> list[Line]:
        """Of the Basic Goal of the seat whose turn follows (H2). No event tells of it."""
        if not (isinstance(view, InwoState) and view.options.hold_to_win) or view.outcome:
            return []
        if view.turn.number != turn_ended + 1:  # the view has run further ahead
            return []
        seat = view.turn.seat
        fall, known = Fall.of(view, seat), self._fallen.get(seat, 0)
        self._fallen[seat] = fall.amount
        text = say("inwo.hold.fall", who=self._names.who(seat), amount=fall.goal)
        return [Line(text, theme.LIGHT_GOLD, weight=1)] if fall.amount > known else []

    def alarms(self, standings: Sequence[Standing]) -> list[Alarm]:
        """One for each seat that has come near since the last call."""
        near = [each.nearest for each in standings if is_one_step_away(each.nearest)]
        fresh = [each for each in near if each.seat not in self._near]
        self._near = {each.seat for each in near}
        return list(map(self._alarm, fresh))

    def _alarm(self, standing: Standing) -> Alarm:
        key, who = "met" if standing.met else "near", self._names.who(standing.seat)
        unit = say(f"talk.alarm.unit.{standing.counts}", alignment=standing.alignment)
        text = say(f"talk.alarm.{key}", who=who, have=standing.have, need=standing.need, unit=unit)
        return Alarm(standing.seat, say("talk.alarm.title"), text)


def no_defence(mode: str, before: View, now: View, target: str, names: Names) -> Alarm | None:
    """An attack that nobody could answer is over by `now`, and is judged by the view `before`."""
    is_under_way = now.attack is not None and now.attack.target == target
    seat = helpless_defender(now if is_under_way else before, target)
    if seat is None:
        return None
    text = say(f"talk.no_defence.{mode}.text", who=names.who(seat), card=names.name(target))
    return Alarm(seat, say(f"talk.no_defence.{mode}.title"), text)
