"""Remembers the table's players from game to game, and keeps their score."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.content.typed_names import likeness
from game.gate.policies import POLICIES
from game.rules.classic.rivals.ending import score
from game.rules.classic.state import State as ClassicState
from game.session.session import Session
from game.storage.evening import Evening, Placing, PlayedGame
from game.storage.occupant import Occupant

WIN_POINTS = 3
RUNNER_UP_POINTS = 1
_FEWEST_FOR_A_RUNNER_UP = 3
_ON_POINTS = ("limit", "marathon")


class Tally(NamedTuple):
    # As they last sat at the table.
    who: Occupant
    points: int = 0
    wins: int = 0
    games: int = 0
    # Their points from the latest game.
    gained: int = 0


def points(merits: Sequence[float], winners: Collection[int]) -> list[int]:
    """For each seat. The runners-up are the losers with the most merit, if they have any."""
    losers = {seat: merit for seat, merit in enumerate(merits) if seat not in winners}
    best = max(losers.values(), default=0)
    scored = dict.fromkeys(winners, WIN_POINTS)
    if best and len(merits) >= _FEWEST_FOR_A_RUNNER_UP:
        scored |= {seat: RUNNER_UP_POINTS for seat, merit in losers.items() if merit == best}
    return [scored.get(seat, 0) for seat in range(len(merits))]


def _merits(session: Session[Any]) -> list[float]:
    """The scores, where they decided the game; or else the nearness to a public goal."""
    view = session.view(None)
    standings = POLICIES[session.mode.name].standings(view)
    if isinstance(view, ClassicState) and view.outcome and view.outcome.reason in _ON_POINTS:
        return [0 if each.out else score(view, each.seat) for each in standings]
    return [0 if each.out else each.nearest.share for each in standings]


class EveningKeeper:
    def __init__(self, evening: Evening, store: Callable[[Evening], object]) -> None:
        self._evening, self._store = evening, store

    @property
    def seats(self) -> list[Occupant]:
        """Those of the latest game for several."""
        return list(self._evening.seats)

    @property
    def games(self) -> int:
        return len(self._evening.games)

    def seat(self, occupants: Sequence[Occupant]) -> None:
        self._become(replace(self._evening, seats=tuple(occupants)))

    def record(self, session: Session[Any]) -> None:
        """A finished game. A solo one is no part of an evening."""
        games = self._evening.games
        if not session.occupants or any(each.identity == session.identity for each in games):
            return
        winners = session.state.outcome.winners
        scored = points(_merits(session), winners)
        placings = tuple(
            Placing(occupant, seat in winners, scored[seat])
            for seat, occupant in enumerate(session.occupants)
        )
        game = PlayedGame(session.identity, placings)
        self._become(Evening(tuple(session.occupants), (*games, game)))

    def begin_anew(self) -> None:
        self._become(replace(self._evening, games=()))

    def tallies(self) -> list[Tally]:
        """The leader first. A player is known by name, whatever the seat."""
        found: dict[str, Tally] = {}
        for game in self._evening.games:
            for placing in game.placings:
                name = likeness(placing.who.name)
                before = found.get(name, Tally(placing.who))
                found[name] = Tally(
                    placing.who,
                    before.points + placing.points,
                    before.wins + placing.won,
                    before.games + 1,
                    placing.points if game is self._evening.games[-1] else 0,
                )
        return sorted(found.values(), key=lambda each: (-each.points, -each.wins))

    def _become(self, evening: Evening) -> None:
        if evening != self._evening:
            self._evening = evening
            self._store(evening)
