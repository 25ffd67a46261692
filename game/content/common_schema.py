"""What the packs and scenarios of both games have in common."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from game.content.validation import AnyCase, Name, Schema, Versioned
from game.rules.core.alignments import Relation
from game.rules.core.chance import DIE_FACES, MAX_SEED
from game.rules.core.printed import BASE_SET
from game.rules.core.structure import Side

Stat = Annotated[int, Field(ge=0, le=99)]
Money = Annotated[int, Field(ge=0, le=9999)]
# It is only searched for, so it need not fit a face.
PrintedName = Annotated[str, Field(min_length=1, max_length=100, pattern=r"^[^\x00-\x1f]*$")]


class NamedCard(Schema):
    name: Name
    printed_name: PrintedName | None = None
    card_set: AnyCase[Name] = Field(BASE_SET, alias="set")
    emblem: Name = "hidden-hand"
    # Files in the pack's folder: one to go in the emblem's place, or the whole printed card.
    picture: str = ""
    scan: str = ""
    quip: Annotated[str, Field(max_length=120, pattern=r"^[^\x00-\x1f]*$")] = ""


class AlignmentSpec(Schema):
    name: Name
    glyph: Name
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
    opposite: str = ""
    with_itself: AnyCase[Relation] = "shared"


class Change(Schema):
    """Its other keys are judged once they are laid over the card's own."""

    model_config = ConfigDict(extra="allow")

    name: Name


class PackHead(Versioned):
    name: Name | None = None
    game: AnyCase[Literal["classic", "inwo"]] | None = None
    base: AnyCase[Literal["second", "deluxe", "inwo"]] | None = None
    remove: list[Name] = []
    changes: list[Change] = []
    alignments: list[AlignmentSpec] = []


class Placed(Schema):
    name: Name
    master: Name | None = None
    side: AnyCase[Side] | None = None


class WrittenChoice(Schema):
    do: AnyCase[Name]
    card: str = ""
    target: str = ""
    option: str = ""
    using: str = ""
    amount: Money = 0
    # Where several may answer: whose choice it is, counted from 1.
    seat: Annotated[int, Field(ge=1, le=8)] | None = None


class ScenarioHead(Versioned):
    mode: str
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)] = 0
    dice: list[Annotated[int, Field(ge=1, le=DIE_FACES)]] = []
    choices: list[WrittenChoice] = []
