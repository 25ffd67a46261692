"""The solitaire game's options, and a collection that a player has listed."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from game.content import document as documents
from game.content import packs
from game.content.document import Document
from game.content.names import Names
from game.content.validation import AnyCase, Location, Name, Schema
from game.errors import BadInputError, did_you_mean
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import Options

COLLECTIONS = ("starter", "whole")
COPIES = range(1, 5)
BASIC_GOALS = range(5, 16)


class OptionsSpec(Schema):
    preset: AnyCase[Literal["original"]] = "original"
    pack: str | None = None
    illuminati: Name | None = None
    collection: str | None = None
    copies: Annotated[int, Field(ge=COPIES[0], le=COPIES[-1])] | None = None
    rival_cards: bool | None = None
    basic_goal: Annotated[int, Field(ge=BASIC_GOALS[0], le=BASIC_GOALS[-1])] | None = None


class ListedCard(Schema):
    name: Name
    copies: Annotated[int, Field(ge=1, le=99)] = 1


class CollectionFile(Schema):
    collection: list[
        Annotated[ListedCard, BeforeValidator(lambda x: {"name": x} if isinstance(x, str) else x)]
    ]


def from_pairs(pairs: Mapping[str, str]) -> tuple[Options, Pack]:
    document = documents.of_options(pairs)
    return resolve(document, (), document.require(OptionsSpec))


def resolve(
    document: Document, at: Location, spec: OptionsSpec, folder: Path = Path()
) -> tuple[Options, Pack]:
    options = Options(**spec.model_dump(exclude={"preset"}, exclude_none=True))
    pack = packs.named_in(document, (*at, "pack"), Pack, options.pack, folder)
    if options.illuminati:
        chosen = illuminati(document, (*at, "illuminati"), options.illuminati, pack)
        options = replace(options, illuminati=chosen)
    typed = options.collection
    if typed.casefold() in COLLECTIONS:
        options = replace(options, collection=typed.casefold())
    elif (folder / typed).is_file():
        options = replace(options, listed=listed_cards(documents.read(folder / typed), pack))
    else:
        hint = did_you_mean(typed, COLLECTIONS) or "; use starter, whole or a file"
        document.complain((*at, "collection"), f'there is no collection "{typed}"{hint}')
    if not (pack.of_kind("illuminati") and pack.of_kind("group")):
        document.complain((*at, "pack"), "the pack needs an Illuminati and a Group")
    document.raise_problems()
    return options, pack


def illuminati(document: Document, at: Location, typed: str, pack: Pack) -> str:
    names = Names.of_cards("Illuminati", pack.cards, pack.of_kind("illuminati"))
    return document.resolve(at, typed, names)


def listed_cards(document: Document, pack: Pack) -> tuple[str, ...]:
    """In order of name, so that the order of the list does not change a seed's deal."""
    names, found = Names.of_cards("card", pack.cards, pack.cards), list[str]()
    for index, entry in enumerate(document.require(CollectionFile).collection):
        found += [document.resolve(("collection", index), entry.name, names)] * entry.copies
    document.raise_problems()
    if not any(pack.cards[name].kind == "group" for name in found):
        raise BadInputError(f"{document.source}: a collection needs at least one Group")
    return tuple(sorted(found))
