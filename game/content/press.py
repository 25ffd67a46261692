"""Picks the lines of one front page, so that it repeats none of the pages before it."""

from collections.abc import Sequence

from game.content.headlines import Headline, alternatives, whim
from game.content.text import say

# So many pages in a row share no line, as every list has at least so many for each use.
PAGES_WITHOUT_A_REPEAT = 10
FEWEST_HEADLINES, MOST_HEADLINES = 3, 5


class Press:
    def __init__(self, occasion: str, earlier: Sequence[Sequence[str]] = ()) -> None:
        """`earlier` has the keys that each earlier page printed, the oldest first."""
        self.occasion, self._chance = occasion, whim(occasion)
        self._stale = {key for page in earlier[1 - PAGES_WITHOUT_A_REPEAT :] for key in page}
        self.printed: list[str] = []

    def _is_fresh(self, key: str) -> bool:
        return key not in self._stale and key not in self.printed

    def line(self, key: str, /, **values: object) -> str:
        """One of the numbered phrases under a key. If all are stale, any will do."""
        keys = alternatives(key)
        chosen = self._chance.pick([each for each in keys if self._is_fresh(each)] or keys)
        self.printed.append(chosen)
        return say(chosen, **values)

    def headlines(self, news: Sequence[Headline] = ()) -> list[str]:
        """The first of a game's own that are fresh, and fillers if those are few."""
        found: list[str] = []
        for headline in news:
            if self._is_fresh(headline.key) and len(found) < MOST_HEADLINES:
                self.printed.append(headline.key)
                found.append(headline.text)
        while len(found) < FEWEST_HEADLINES:
            found.append(self.line("newspaper.page.filler"))
        return found
