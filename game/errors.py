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


class NewerVersionError(BadInputError):
    """The file is sound, but this version of the game cannot read it."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to end a message with, or nothing."""
    spellings = {name.casefold(): name for name in known}
    typed = word.casefold()
    close = get_close_matches(typed, spellings, n=1, cutoff=0.8)
    close += [name for name in spellings if len(typed) > 2 and typed in name]
    close += get_close_matches(typed, spellings, n=1)
    return f'; did you mean "{spellings[close[0]]}"?' if close else ""
