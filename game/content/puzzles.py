"""Positions that must be won in their last turn, with dice that are known beforehand."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from game.content import document as documents
from game.content import scenarios
from game.content.common_schema import WrittenChoice
from game.content.document import Document, normal_key
from game.content.lessons import Worded, require_phrase, take_keys
from game.content.scenarios import Scenario
from game.content.written_choices import match_choice
from game.resources import DATA
from game.rules.core.decisions import Choice
from game.rules.core.engine import Game

_PHRASES = ("title", "task", "nudge", "moral")
# More than one turn can throw.
_DICE = 60


class _PuzzleKeys(Worded):
    # On a 6 the Servants would roll for ever.
    every_die: Annotated[int, Field(ge=1, le=5)]
    solution: Annotated[list[WrittenChoice], Field(min_length=1)]
    # The obvious line, which loses.
    trap: Annotated[list[WrittenChoice], Field(min_length=1)]


class Puzzle(NamedTuple):
    scenario: Scenario
    words: str
    every_die: int
    # Both lines run to the end of the game.
    solution: list[Choice]
    trap: list[Choice]


@cache
def paths() -> dict[str, Path]:
    """By name, the easiest first: a file is called NUMBER-NAME.yaml."""
    files = sorted((DATA / "puzzles").glob("*.yaml"))
    return {path.stem.partition("-")[2]: path for path in files}


def load(name: str) -> Puzzle:
    path = paths()[name]
    return build(documents.read(path), path.parent)


def build(document: Document, folder: Path) -> Puzzle:
    """Raises BadInputError unless the solution wins, and both the trap and idleness lose."""
    spec, position = take_keys(document, _PuzzleKeys)
    for phrase in _PHRASES:
        require_phrase(document, ("words",), f"{spec.words}.{phrase}")
    if "dice" in position.data:
        document.complain(("dice",), 'a puzzle has "every_die" instead')
    position.data["dice"] = [spec.every_die] * _DICE
    scenario = scenarios.play(position, folder)

    lines = {}
    for key, written in (("solution", spec.solution), ("trap", spec.trap), ("players", [])):
        game = scenario.game.copy()
        lines[key] = _play_out(document, key, written, game)
        if game.decision:
            document.complain((), "the game must be in its last turn")
            break
        if is_won(game.state) != (key == "solution"):
            verdict = {"solution": "it loses", "trap": "it wins"}.get(key, "doing nothing wins")
            document.complain((key,), f"{key}: {verdict}")
    document.raise_problems()
    return Puzzle(scenario, spec.words, spec.every_die, lines["solution"], lines["trap"])


def is_won(state: Any) -> bool:
    return bool(state.outcome and state.outcome.winners)


def _play_out(
    document: Document, key: str, line: Sequence[WrittenChoice], game: Game[Any]
) -> list[Choice]:
    """To the end of the turn. A question that the line passes over gets its first answer."""
    made, turn = list[Choice](), game.state.turn.number

    def apply(choice: Choice) -> None:
        made.append(choice)
        game.apply(choice)

    for index, written in enumerate(line):
        verb = normal_key(written.do)
        while (asked := game.decision) and asked.kind != "turn":
            if any(offer.verb == verb for offer in asked.choices):
                break
            apply(asked.choices[0])
        apply(match_choice(document, (key, index), written, game))
    while game.decision and game.state.turn.number == turn:
        apply(game.decision.choices[0])
    return made
