"""Plays the choices written with a position."""

from pathlib import Path
from typing import Any, NamedTuple

from game import formats
from game.content import document as documents
from game.content.document import Document
from game.content.modes import MODES, Mode
from game.content.names import Names
from game.content.written_choices import goes_past_a_cancel, match_choice
from game.errors import BadInputError
from game.rules.core.decisions import DONE, Choice
from game.rules.core.engine import Game, snapshot
from game.rules.core.events import Event


class Scenario(NamedTuple):
    """A game that stands at the first decision that its file does not answer."""

    mode: Mode[Any]
    seed: int
    game: Game[Any]
    choices: list[Choice]
    events: list[Event]
    # The position as it was set out, before those choices.
    opening: Any

    def apply(self, choice: Choice) -> None:
        self.choices.append(choice)
        self.events.extend(self.game.apply(choice))


def load(path: Path) -> Scenario:
    return play(documents.read(path), path.parent)


def _mode_of(document: Document) -> Mode[Any]:
    typed = document.unchecked("mode")
    if not (typed and isinstance(typed, str)):
        document.complain(("mode",), f'"mode" is missing; use one of: {", ".join(MODES)}')
    elif name := document.resolve(("mode",), typed, Names("mode", MODES)):
        return MODES[name]
    raise BadInputError(*document.problems)


def play(document: Document, folder: Path = Path()) -> Scenario:
    document.migrate(formats.SCENARIO)
    mode = _mode_of(document)
    spec, state = mode.set_out(document, folder)
    game, opening = Game(mode.rulebook, state), snapshot(state)
    scenario = Scenario(mode, spec.seed, game, [], game.advance(), opening)
    for index, written in enumerate(spec.choices):
        while goes_past_a_cancel(written, game):
            scenario.apply(DONE)
        scenario.apply(match_choice(document, ("choices", index), written, game))
    return scenario
