"""Options from the command line, the set-up screen or a scenario, on top of a preset."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from game.content import document as documents
from game.content import packs
from game.content.document import Document
from game.content.names import Names
from game.content.validation import AnyCase, Location, Name, Schema
from game.resources import DATA
from game.rules.classic.cards import Pack
from game.rules.classic.options import Options

DEFAULT_PRESET = "second"
STARTING_GROUPS = range(13)


class OptionsSpec(Schema):
    preset: Name = DEFAULT_PRESET
    pack: str | None = None
    illuminati: Name | None = None
    illuminati_counts: bool | None = None
    starting_groups: Annotated[int, Field(ge=0, le=STARTING_GROUPS[-1])] | None = None
    ufos_choose_goal: bool | None = None
    targeting: AnyCase[Literal["die", "best"]] | None = None

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude={"preset"}, exclude_none=True)


@cache
def presets() -> dict[str, Options]:
    data = documents.read(DATA / "presets.yaml").data
    return {name: Options(**OptionsSpec(**entry).given()) for name, entry in data.items()}


def from_pairs(pairs: Mapping[str, str]) -> tuple[Options, Pack]:
    document = documents.of_options(pairs)
    return resolve(document, (), document.require(OptionsSpec))


def resolve(
    document: Document, at: Location, spec: OptionsSpec, folder: Path = Path()
) -> tuple[Options, Pack]:
    preset = document.resolve((*at, "preset"), spec.preset, Names("preset", presets()))
    options = replace(presets()[preset or DEFAULT_PRESET], **spec.given())
    pack = packs.named_in(document, (*at, "pack"), Pack, options.pack, folder)
    if not pack.illuminati("player") or not pack.illuminati("opponent"):
        cause = 'the pack needs an Illuminati to play, and one marked "solo: opponent"'
        document.complain((*at, "pack"), cause)
    if options.illuminati:
        chosen = playable_illuminati(document, (*at, "illuminati"), options.illuminati, pack)
        options = replace(options, illuminati=chosen)
    document.raise_problems()
    return options, pack


def playable_illuminati(document: Document, at: Location, typed: str, pack: Pack) -> str:
    card = document.resolve(at, typed, Names.of_cards("Illuminati", pack.cards, pack.illuminati()))
    if card and pack.cards[card].solo != "player":
        document.complain(at, f"{card} cannot be played in the Servants challenge")
    return card
