"""Remembers the table's players from game to game, and keeps their score."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.content.typed_names import likeness
from game.gate.policies import POLICIES
from game.gate.sight import Standing
from game.session.session import Session
from game.storage.evening import Evening, Placing, PlayedGame
from game.storage.occupant import Occupant

WIN_POINTS = 3
RUNNER_UP_POINTS = 1
_FEWEST_FOR_A_RUNNER_UP = 3


class Tally(NamedTuple):
    # As they last sat at the table.
    who: Occupant
    points: int = 0
    wins: int = 0
    games: int = 0
    # Their points from the latest game.
    gained: int = 0


def points(standings: Sequence[Standing], winners: Collection[int]) -> list[int]:
    """For each seat. The runners-up are the losers nearest to a goal that everybody can see."""
    losers = [each for each in standings if each.seat not in winners and not each.out]
    nearest = max((each.share for each in losers), default=0)
    scored = dict.fromkeys(winners, WIN_POINTS)
    if nearest and len(standings) >= _FEWEST_FOR_A_RUNNER_UP:
        scored |= {each.seat: RUNNER_UP_POINTS for each in losers if each.share == nearest}
    return [scored.get(each.seat, 0) for each in standings]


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
        scored = points(POLICIES[session.mode.name].standings(session.view(None)), winners)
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
