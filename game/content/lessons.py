"""Guided games: a scenario, and the aims that a coach sets in it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar, get_args, get_type_hints

from pydantic import Field

from game import formats
from game.content import document as documents
from game.content import scenarios, text
from game.content.common_schema import WrittenChoice
from game.content.document import Document
from game.content.names import Names
from game.content.scenarios import Scenario
from game.content.validation import Location, Name, Schema
from game.resources import DATA
from game.rules.core.events import Event

NAMES = ("servants", "moving", "solitaire", "orders", "classic", "destroying", "deals", "inwo")
# Spots whose key goes on with the name of a card.
_OF_CARDS = ("card", "slot")

# Some fields of an event, with the values that they must have.
Pattern = dict[str, str]


class Step(Schema):
    # The part of its phrases' keys that comes before `aim`, `how` and `done`.
    say: Name
    # Any of these events meets its aim. Without them it is only read, and has a Next button.
    until: list[Pattern] = Field(default_factory=list)
    # The events that the coach reacts to meanwhile, by the names of their phrases.
    remarks: dict[str, Pattern] = Field(default_factory=dict)
    # Spots to ring, while they are on screen. Older files name the first as `click`.
    look: list[str] = Field(default_factory=list)
    click: str = ""
    # One way to meet its aim, which a hint shows where the best move would not meet it.
    example: list[WrittenChoice] = Field(default_factory=list)
    # What the rivals do meanwhile, each choice as soon as it is on offer.
    rivals: list[WrittenChoice] = Field(default_factory=list)


def matches(patterns: list[Pattern], event: Event) -> bool:
    fields: Mapping[str, object] = event
    return any(
        all(str(fields.get(name)).lower() == value.lower() for name, value in pattern.items())
        for pattern in patterns
    )


class Worded(Schema):
    # What the keys of its phrases in data/text begin with.
    words: Annotated[str, Field(pattern=r"^[a-z_]+(\.\w+)*$", max_length=100)]


class _LessonKeys(Worded):
    steps: Annotated[list[Step], Field(min_length=1)]
    # Whether the rivals think for themselves. Otherwise they pass, but for their cues.
    bots: bool = False


W = TypeVar("W", bound=Schema)


class Lesson(NamedTuple):
    scenario: Scenario
    words: str
    steps: list[Step]
    bots: bool

    @property
    def title(self) -> str:
        return text.say(f"{self.words}.title")

    def phrase(self, step: Step, part: str) -> str:
        """The key of what a step says. One phrase for a whole step stands for its advice."""
        key = f"{self.words}.step.{step.say}"
        if text.has(key) and part in ("aim", "how"):
            return f"{self.words}.title" if part == "aim" else key
        return f"{key}.{part}"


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
    lesson = Lesson(scenario, spec.words, spec.steps, spec.bots)
    for index, step in enumerate(spec.steps):
        at = ("steps", index)
        for part in ("aim", "how", *step.remarks):
            require_phrase(document, at, lesson.phrase(step, part))
        for pattern in (*step.until, *step.remarks.values()):
            for fault in _faults_of(pattern):
                document.complain(at, fault)
        for kind, _, rest in (key.partition(":") for key in (step.click, *step.look)):
            card = rest.rpartition(":")[0] if kind == "slot" else rest
            if kind in _OF_CARDS and card not in cards:
                document.complain(at, f'"{card}" is not the exact name of a card in this game')
        for key, choices in (("rivals", step.rivals), ("example", step.example)):
            for number, written in enumerate(choices):
                for typed in filter(None, (written.card, written.target)):
                    document.resolve((*at, key, number), typed, names)
    document.raise_problems()
    return lesson


def _faults_of(pattern: Pattern) -> Iterator[str]:
    kind = pattern.get("event", "")
    fields = _fields_by_event().get(kind)
    if fields is None:
        yield f'"{kind}" is not the name of an event'
    else:
        yield from (f'"{kind}" has no field "{name}"' for name in pattern if name not in fields)


@cache
def _fields_by_event() -> dict[str, set[str]]:
    kinds = map(get_type_hints, get_args(get_args(Event)[0]))
    return {get_args(fields["event"])[0]: set(fields) for fields in kinds}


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
