"""The games of a convention booth, none of which is saved."""

from pathlib import Path
from typing import Any

from game.content import document, lessons, modes
from game.content.lessons import Lesson
from game.gate.bot_seats import BotSeats
from game.gate.gate import Gate
from game.gate.open_game import OpenGame
from game.gate.thinker import Thinker
from game.resources import DATA
from game.session.seating import STRENGTHS, USUAL_BOT, usual_occupant
from game.session.session import SEAT, Session
from game.storage.scores import Score

_FOR_A_WIN, _FOR_A_GROUP, _FOR_POWER = 1000, 100, 10
_OPTIONS = {
    "servants": {"difficulty": "written"},
    "solitaire": {"difficulty": "easy"},
    "classic": {"preset": "quick", "players": "3"},
    "inwo": {"preset": "quick", "players": "3", "time_limit": "0"},
}
# An exhibition opens at this turn, when there is something to see.
_WARMED_UP = {"servants": 4, "solitaire": 7, "classic": 7, "inwo": 2}


def _dealt(mode: str, seed: int, bots: list[str]) -> Session[Any]:
    setup = modes.set_up(mode, _OPTIONS[mode])
    seats = [usual_occupant(seat, bots[min(seat, 1)]) for seat in range(setup.players)]
    return Session.deal(setup, seed, seats if len(seats) > 1 else ())


def _warmed_up(mode: str, seed: int) -> list[Any]:
    """The choices up to the turn at which an exhibition opens."""
    session = _dealt(mode, seed, [USUAL_BOT, USUAL_BOT])
    gate = Gate(session, BotSeats(session, names=_all_bots(session)))
    while session.turn < _WARMED_UP[mode] and (move := gate.bot_move()):
        gate.make(move)
    return session.choices


def _all_bots(session: Session[Any]) -> dict[int, str]:
    return dict.fromkeys(range(len(session.state.players)), USUAL_BOT)


class Exhibition:
    """Bots play its first turns in the thinker's process, and a lone player's seat too."""

    def __init__(self, mode: str, seed: int, thinker: Thinker) -> None:
        self._session, self._thinker = _dealt(mode, seed, [USUAL_BOT, USUAL_BOT]), thinker
        self._opening = thinker.think(_warmed_up, mode, seed)

    def open(self) -> OpenGame:
        session, thinker = self._session, self._thinker
        for choice in self._opening.result():
            session.choose(choice)
        return OpenGame(session, thinker, opponents=BotSeats(session, thinker, _all_bots(session)))


def visitors_game(mode: str, seed: int, thinker: Thinker) -> OpenGame:
    return OpenGame(_dealt(mode, seed, ["", STRENGTHS[0]]), thinker)


def openings() -> list[Path]:
    return sorted((DATA / "booth" / "openings").glob("*.yaml"))


def guided_game(path: Path, seed: int) -> Lesson:
    """The deck and the later dice go by the seed."""
    written = document.read(path)
    written.data["seed"] = str(seed)
    return lessons.build(written, path.parent)


def score_of(end: Any, mode: Any, seat: int = SEAT) -> Score:
    """From the last view of any mode's game. Its initials are still to come."""
    groups, won = end.players[seat].structure.groups, seat in end.outcome.winners
    points = sum(_FOR_A_GROUP + _FOR_POWER * end.card(card).power for card in groups)
    return Score("", points + _FOR_A_WIN if won else points, mode, won)
