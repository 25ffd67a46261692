"""The player's record: takes in finished games, lessons and puzzles, and sums them up."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from itertools import takewhile
from typing import Any, NamedTuple

from game.content.press import PAGES_WITHOUT_A_REPEAT, Press
from game.errors import BadInputError
from game.session import achievements
from game.session.feats import Feats
from game.session.score import score_of
from game.session.session import Session
from game.storage import profile as stored
from game.storage.profile import PrintedPage, Profile, Result

# A game goes on the record under the strongest of these that sat at it.
_RATED = ("casual", "greedy", "schemer", "search")


class WinRecord(NamedTuple):
    games: int
    wins: int
    # The fewest turns that a win took, or 0.
    fastest: int
    best_streak: int


class ProfileKeeper:
    def __init__(self, profile: Profile, on_failure: Callable[[Exception], object]) -> None:
        self.profile, self._on_failure = profile, on_failure
        # Changes that could not be written yet. They are tried again with the next.
        self._unwritten: list[Callable[[Profile], object]] = []

    def has_done(self, key: str) -> bool:
        return key in self.profile.done

    def mark_done(self, key: str) -> list[str]:
        """Says which achievements that earns."""

        def note(profile: Profile) -> None:
            if key not in profile.done:
                profile.done.append(key)

        return self._change(note, [])

    def record(self, session: Session[Any]) -> list[str]:
        """Says which achievements the game earns. One that was practice earns none of its own."""
        if not session.people:
            return []
        feats = Feats(session)
        result = _result(feats)
        earned = [] if session.practice else achievements.in_game(feats)

        def note(profile: Profile) -> None:
            if all(each.identity != result.identity for each in profile.results):
                profile.results.append(result)

        return self._change(note, earned)

    def note_par(self, identity: str, par: int) -> None:
        def note(profile: Profile) -> None:
            profile.results = [
                replace(each, par=par) if each.identity == identity else each
                for each in profile.results
            ]

        self._change(note, [])

    def press(self, occasion: str) -> Press:
        """For a front page. One that has been printed before comes out the same."""
        earlier = takewhile(lambda page: page.occasion != occasion, self.profile.pages)
        return Press(occasion, [page.lines for page in earlier])

    def remember(self, press: Press) -> None:
        def is_known(profile: Profile) -> bool:
            return any(page.occasion == press.occasion for page in profile.pages)

        def note(profile: Profile) -> None:
            if not is_known(profile):
                page = PrintedPage(press.occasion, press.printed)
                profile.pages = [*profile.pages, page][-PAGES_WITHOUT_A_REPEAT:]

        if not is_known(self.profile):
            self._change(note, [])

    def has_result(self, identity: str) -> bool:
        return any(each.identity == identity for each in self.profile.results)

    def _change(self, edit: Callable[[Profile], object], earned: list[str]) -> list[str]:
        def change(profile: Profile) -> None:
            edit(profile)
            for name in (*earned, *achievements.over_time(profile)):
                profile.achievements.setdefault(name, date.today().isoformat())

        before = set(self.profile.achievements)
        self._unwritten.append(change)
        try:
            self.profile = stored.update(lambda found: [each(found) for each in self._unwritten])
            self._unwritten = []
        except (OSError, BadInputError) as error:
            change(self.profile)
            self._on_failure(error)
        return [name for name in self.profile.achievements if name not in before]

    def daily_result(self, mode: str, day: date) -> Result | None:
        results = self.profile.results
        return next((r for r in results if (r.mode, r.daily) == (mode, day.isoformat())), None)

    def tallies(self, mode: str, by: Callable[[Result], str]) -> dict[str, WinRecord]:
        """Practice is left out."""
        results = [each for each in self.profile.results if each.mode == mode and not each.practice]
        keys = dict.fromkeys(map(by, results))
        return {key: _record(each for each in results if by(each) == key) for key in keys}


def _result(feats: Feats) -> Result:
    session, end = feats.session, feats.end
    seat = (*feats.winners, *feats.people)[0]
    bots = [name for name in _RATED if any(each.bot == name for each in session.occupants)]
    return Result(
        date.today().isoformat(),
        feats.mode,
        session.pack.cards[end.players[seat].illuminati].name,
        bots[-1] if bots else feats.level,
        feats.won,
        end.turn.round if session.occupants else end.turn.number,
        session.practice,
        session.daily,
        session.identity,
        feats.rank or 0,
        None if session.occupants else score_of(feats).total,
        seed=None if session.occupants else session.seed,
    )


def _record(results: Iterable[Result]) -> WinRecord:
    games = streak = best_streak = 0
    wins = []
    for result in results:
        games += 1
        if result.won:
            streak += 1
            best_streak = max(best_streak, streak)
            wins.append(result.turns)
        else:
            streak = 0
    return WinRecord(games, len(wins), min(wins, default=0), best_streak)
