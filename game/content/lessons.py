"""Guided games: a scenario, and the steps that a coach leads through it."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field

from game import formats
from game.content import document as documents
from game.content import scenarios, text
from game.content.common_schema import WrittenChoice
from game.content.document import Document
from game.content.names import Names
from game.content.scenarios import Scenario
from game.content.validation import Location, Name, Schema
from game.resources import DATA, MODE_NAMES

# There is one for each game.
NAMES = MODE_NAMES
# Spots whose key goes on with the name of a card.
_OF_CARDS = ("card", "slot")


class Step(Schema):
    # The last part of its phrase's key.
    say: Name
    # The key of the one spot that can be picked. Without it, the note has a Next button.
    click: str = ""
    # Other spots and areas that are lit.
    look: list[str] = Field(default_factory=list)
    # What the rivals do after it, each choice as soon as it is on offer. Otherwise they pass.
    rivals: list[WrittenChoice] = Field(default_factory=list)


class Worded(Schema):
    # What the keys of its phrases in data/text begin with.
    words: Annotated[str, Field(pattern=r"^[a-z_]+(\.\w+)*$", max_length=100)]


class _LessonKeys(Worded):
    steps: Annotated[list[Step], Field(min_length=1)]


W = TypeVar("W", bound=Worded)


class Lesson(NamedTuple):
    scenario: Scenario
    words: str
    steps: list[Step]

    @property
    def title(self) -> str:
        return text.say(f"{self.words}.title")

    def note(self, step: Step) -> str:
        return text.say(f"{self.words}.step.{step.say}")


def load(name: str) -> Lesson:
    path = DATA / "lessons" / f"{name}.yaml"
    return build(documents.read(path), path.parent)


def build(document: Document, folder: Path) -> Lesson:
    """Raises BadInputError with every fault in its position, its words and its cards' names."""
    spec, position = take_keys(document, _LessonKeys)
    scenario = scenarios.play(position, folder)
    cards = scenario.game.state.pack.cards
    names = Names.of_cards("card", cards, cards)
    require_phrase(document, ("words",), f"{spec.words}.title")
    document.raise_problems()
    for index, step in enumerate(spec.steps):
        at = ("steps", index)
        require_phrase(document, at, f"{spec.words}.step.{step.say}")
        for kind, _, rest in (key.partition(":") for key in (step.click, *step.look)):
            card = rest.rpartition(":")[0] if kind == "slot" else rest
            if kind in _OF_CARDS and card not in cards:
                document.complain(at, f'"{card}" is not the exact name of a card in this game')
        for number, written in enumerate(step.rivals):
            for typed in filter(None, (written.card, written.target)):
                document.resolve((*at, "rivals", number), typed, names)
    document.raise_problems()
    return Lesson(scenario, spec.words, spec.steps)


def take_keys(document: Document, schema: type[W]) -> tuple[W, Document]:
    """The keys that a schema adds to a scenario, and the scenario without them."""
    document.migrate(formats.SCENARIO)
    if not isinstance(document.data, dict):
        return document.require(schema), document
    added = {key: value for key, value in document.data.items() if key in schema.model_fields}
    rest = {key: value for key, value in document.data.items() if key not in added}
    return replace(document, data=added).require(schema), replace(document, data=rest)


def require_phrase(document: Document, at: Location, key: str) -> None:
    topic = key.partition(".")[0]
    if not ((DATA / "text" / f"{topic}.yaml").is_file() and text.has(key)):
        document.complain(at, f'data/text has no phrase "{key}"')
