"""An attack's terms as they arrive: each flies in once, and the totals count up after them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from game.presentation.attack_sheet import defends
from game.rules.core.sums import Term
from game.ui import access
from game.ui.motion import towards

Side = Literal["attack", "defence"]
SIDES: tuple[Side, Side] = ("attack", "defence")

_FLIGHT_SECONDS = 0.32
_STAGGER = 0.09
# However many terms there are, the last sets off within this time.
_LONGEST_QUEUE = 0.45
_LEAST_COUNTED_A_SECOND = 30
_CATCHING_UP = 12


def side_of(term: Term) -> Side:
    return "defence" if defends(term) else "attack"


@dataclass
class Entry:
    term: Term
    # What it adds to the totals until it has landed.
    before: int
    # Below 0 it has not set off; at 1 it has landed.
    flight: float
    # Whether it counts already, and its flight is only for show.
    told: bool = False

    @property
    def amount(self) -> int:
        return self.term.amount if self.told or self.flight >= 1 else self.before

    @property
    def listed(self) -> bool:
        return self.told or self.flight >= 1 or bool(self.before)


class Tally:
    def __init__(self) -> None:
        self._entries: dict[object, Entry] = {}
        self._counted: dict[Side, float] = dict.fromkeys(SIDES, 0)

    @property
    def moving(self) -> bool:
        flying = any(entry.flight < 1 for entry in self._entries.values())
        return flying or any(self._counted[side] != self._landed(side) for side in SIDES)

    @property
    def seconds_left(self) -> float:
        return (
            max((1 - entry.flight for entry in self._entries.values()), default=0) * _FLIGHT_SECONDS
        )

    @property
    def needed(self) -> int:
        return sum(self.total(side) for side in SIDES)

    def total(self, side: Side) -> int:
        return round(self._counted[side])

    def entries(self, side: Side | None = None) -> list[Entry]:
        return [each for each in self._entries.values() if side in (None, side_of(each.term))]

    def follow(self, terms: Sequence[Term], delay: float = 0) -> None:
        """Only a term that is new, or whose amount has changed, flies in."""
        former, self._entries = self._entries, {}
        seen: Counter[Term] = Counter()
        arrivals = []
        for term in terms:
            likeness = term._replace(amount=0)
            seen[likeness] += 1
            key = (likeness, seen[likeness])
            entry = former.get(key)
            if entry is None or entry.term != term:
                entry = Entry(term, entry.amount if entry else 0, 0)
                arrivals.append(entry)
            self._entries[key] = entry
        for index, entry in enumerate(arrivals):
            wait = delay + index * min(_STAGGER, _LONGEST_QUEUE / len(arrivals))
            entry.flight = -wait / _FLIGHT_SECONDS
        if access.current().still:
            self.finish()

    def update(self, seconds: float) -> int:
        """Let time pass, and say how many terms landed in it."""
        flying = [entry for entry in self._entries.values() if entry.flight < 1]
        for entry in flying:
            entry.flight = min(entry.flight + seconds / _FLIGHT_SECONDS, 1)
        for side, counted in self._counted.items():
            goal = self._landed(side)
            speed = max(abs(goal - counted) * _CATCHING_UP, _LEAST_COUNTED_A_SECOND)
            self._counted[side] = towards(counted, goal, speed * seconds)
        return sum(entry.flight >= 1 for entry in flying)

    def finish(self) -> None:
        for entry in self._entries.values():
            entry.flight = 1
        self.tell()

    def tell(self) -> None:
        """Nobody may be asked to decide on a total that is still being counted."""
        for entry in self._entries.values():
            entry.told = True
        self._counted = {side: self._landed(side) for side in SIDES}

    def _landed(self, side: Side) -> int:
        return sum(entry.amount for entry in self.entries(side))
