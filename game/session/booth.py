"""The games of a convention booth, none of which is saved, and the day's board."""

import sys
from datetime import date
from typing import Any

from game.bots.roster import seated_bot
from game.content import document, lessons, modes
from game.content.lessons import Lesson
from game.content.text import say
from game.errors import BadInputError
from game.resources import DATA
from game.session.seating import STRENGTHS, USUAL_BOT, usual_occupant
from game.session.session import SEAT, Session
from game.storage import folder, scores
from game.storage.scores import Score

INITIALS = 3
PLACES = 8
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
    return Session.deal(setup, seed, seats if len(seats) > 1 else (), saved=False)


def exhibition(mode: str, seed: int) -> Session[Any]:
    session = _dealt(mode, seed, [USUAL_BOT, USUAL_BOT])
    bots = [seated_bot(mode, USUAL_BOT, seed, seat) for seat in range(len(session.view().players))]
    while decision := session.decision:
        view = session.view(seat := decision.seats[0])
        if view.turn.number >= _WARMED_UP[mode]:
            break
        session.choose(bots[seat].choose(view, decision.for_seat(seat)))
    return session


def visitors_game(mode: str, seed: int) -> Session[Any]:
    return _dealt(mode, seed, ["", STRENGTHS[0]])


def guided_game(seed: int) -> Lesson:
    """Always the same position, but the deck and the later dice go by the seed."""
    path = DATA / "booth" / "guided.yaml"
    written = document.read(path)
    written.data["seed"] = str(seed)
    return lessons.build(written, path.parent)


def score_of(session: Session[Any]) -> Score:
    """Its initials are still to come."""
    end = session.view()
    groups, won = end.players[SEAT].structure.groups, SEAT in end.outcome.winners
    points = sum(_FOR_A_GROUP + _FOR_POWER * end.card(card).power for card in groups)
    mode: Any = session.mode.name
    return Score("", points + _FOR_A_WIN * won, mode, won)


def are_fit_to_print(initials: str) -> bool:
    return initials not in say("booth.initials.banned").split()


class Board:
    """A booth never stops for a file, so a problem with one goes to the console."""

    def __init__(self) -> None:
        self._day, self._scores = date.min, list[Score]()

    def best(self) -> list[Score]:
        if self._day != date.today():
            self._day = date.today()
            self._scores = self._read()
        return sorted(self._scores, key=lambda each: -each.points)[:PLACES]

    def would_list(self, score: Score) -> bool:
        best = self.best()
        return len(best) < PLACES or score.points > best[-1].points

    def add(self, score: Score) -> None:
        self._write([*self.best(), score])

    def clear(self) -> None:
        self.best()
        self._write([])

    def _read(self) -> list[Score]:
        path = scores.path(self._day)
        try:
            try:
                return scores.read(path) if path.exists() else []
            except BadInputError as error:
                print(error, say("menus.notice.kept", path=folder.set_aside(path)), file=sys.stderr)
        except OSError as error:
            print(error, file=sys.stderr)
        return []

    def _write(self, listed: list[Score]) -> None:
        self._scores = listed
        try:
            scores.write(scores.path(self._day), listed)
        except OSError as error:
            print(error, file=sys.stderr)
