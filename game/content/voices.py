"""A bot's remarks in its character's words, from data/voices."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Literal, get_args

from pydantic import RootModel

from game.content import cast, document
from game.content.text import fill, say
from game.diplomacy.remarks import Reason, Remark
from game.errors import did_you_mean
from game.resources import DATA

Occasion = Literal["greeting", "win", "loss"]
Voice = Mapping[str, Sequence[str]]

# The voice of a bot that plays no character.
PLAIN = "plain"
# With two lines that fit every remark, none need be said twice running.
_FEWEST_LINES = 2
_DETAILS = ("who", "card", "amount")


class _File(RootModel[dict[str, list[str]]]):
    pass


def _blanks(line: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(line) if name is not None}


def _fault(line: str, allowed: Sequence[str]) -> str:
    try:
        unknown = sorted(_blanks(line) - set(allowed))
    except ValueError:
        return "a brace is not closed"
    return f"{{{unknown[0]}}} cannot be filled in here" if unknown else ""


def read(path: Path) -> Voice:
    written, reasons, occasions = document.read(path), get_args(Reason), get_args(Occasion)
    voice, topics = written.require(_File).root, (*reasons, *occasions)
    for topic, lines in voice.items():
        if topic not in topics:
            written.complain((topic,), f'unknown key "{topic}"{did_you_mean(topic, topics)}')
        for number, line in enumerate(lines):
            if fault := _fault(line, _DETAILS if topic in reasons else ()):
                written.complain((topic, number), fault)
    written.raise_problems()
    for topic in topics:
        needed = _FEWEST_LINES if topic in reasons else 1
        if sum(_blanks(line) <= {"who"} for line in voice.get(topic, ())) < needed:
            written.complain((topic,), f'"{topic}" needs {needed} or more with no card or amount')
    written.raise_problems()
    return voice


@cache
def voice_of(character: str) -> Voice:
    return read(DATA / "voices" / f"{character if character in cast.characters() else PLAIN}.yaml")


def on_occasion(character: str, occasion: Occasion) -> str:
    return voice_of(character)[occasion][0]


class Voices:
    """The talk of one game. It remembers what was said, so that each bot varies its lines."""

    def __init__(self, mode: str, card_name: Callable[[str], str]) -> None:
        self._mode, self._card_name = mode, card_name
        self._remarks = 0
        self._last_said: dict[tuple[int, str], int] = {}

    def words(self, remark: Remark, character: str, names: Sequence[str]) -> str:
        """`character` is the speaker's, and `names` are those of all seats."""
        details = {"who": say("cast.somebody") if remark.about is None else names[remark.about]}
        if remark.card:
            details["card"] = self._card_name(remark.card)
        if remark.amount:
            details["amount"] = say(f"cast.amount.{self._mode}", amount=remark.amount)
        lines = [x for x in voice_of(character)[remark.reason] if _blanks(x) <= details.keys()]
        priced = [line for line in lines if "amount" in _blanks(line)]
        line = self._freshest(remark.speaker, priced if len(priced) >= _FEWEST_LINES else lines)
        return fill(line, details)

    def _freshest(self, speaker: int, lines: Sequence[str]) -> str:
        """Among those not yet said, the one that tells most."""
        line = min(lines, key=lambda x: (self._last_said.get((speaker, x), 0), -len(_blanks(x))))
        self._remarks += 1
        self._last_said[speaker, line] = self._remarks
        return line
