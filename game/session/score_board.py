"""The day's best scores at a convention booth."""

import sys
from datetime import date

from game.content.text import say
from game.errors import BadInputError
from game.storage import folder, scores
from game.storage.scores import Score

INITIALS = 3
PLACES = 8


def are_fit_to_print(initials: str) -> bool:
    return initials not in say("booth.initials.banned").split()


class ScoreBoard:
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
