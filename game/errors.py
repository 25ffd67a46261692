"""The one error for input that a player can put right."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInputError(Exception):
    """Each problem is one line that names the file, the place and the cause."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to end a message with, or nothing."""
    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold(), spellings, n=1)
    return f'; did you mean "{spellings[close[0]]}"?' if close else ""
