"""The options of both INWO modes, and a collection that a lone player has listed."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game import formats
from game.content import card_sets, difficulties, packs, ranks
from game.content import document as documents
from game.content.document import Document
from game.content.inwo import decks
from game.content.names import Names
from game.content.validation import AnyCase, Location, Name, Schema, Versioned
from game.errors import BadInputError, did_you_mean
from game.resources import DATA
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import DeckList, Options
from game.rules.inwo.rivals import setup
from game.rules.inwo.rivals.setup import PLAYERS
from game.rules.inwo.solitaire.setup import STARTER_GROUPS

COLLECTIONS = ("starter", "whole")
COPIES = range(1, 5)
BASIC_GOALS = range(5, 16)
ROUND_LIMITS = range(1, 201)
SOLO_PRESETS = ("original", "inwo2")
USUAL_PLAYERS = 4
USUAL_TIME_LIMIT = 120
_LEAST_GOAL_FOR_TWO = 12
Lineup = tuple[DeckList | None, ...]
_DeckEdition = Annotated[int, Field(ge=1, le=max(decks.EDITIONS))]


class _Spec(Schema):
    preset: Name = SOLO_PRESETS[0]
    pack: str | None = None
    sets: card_sets.Listed | None = None
    basic_goal: Annotated[int, Field(ge=BASIC_GOALS[0], le=BASIC_GOALS[-1])] | None = None
    stoppers: bool | None = None
    goal_discounts: bool | None = None
    weak_stoppers: bool | None = None
    five_steps: bool | None = None
    any_time: bool | None = None
    simple_secrecy: bool | None = None
    simple_immunity: bool | None = None
    weekend: bool | None = None

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude={"preset", "lineup", "difficulty"}, exclude_none=True)


class OptionsSpec(_Spec):
    illuminati: Name | None = None
    collection: str | None = None
    copies: Annotated[int, Field(ge=COPIES[0], le=COPIES[-1])] | None = None
    rival_cards: bool | None = None
    deck_size: Annotated[int, Field(ge=5, le=30)] | None = None
    difficulty: AnyCase[difficulties.Level] | None = None
    rank: Annotated[int, Field(ge=ranks.AS_WRITTEN, le=ranks.HIGHEST)] | None = None
    choices: bool | None = None
    lone_powers: bool | None = None
    useful_plots: bool | None = None
    strikes: bool | None = None
    target_bonus: Annotated[int, Field(ge=0, le=10)] | None = None
    suspicion: bool | None = None
    hand_size: Annotated[int, Field(ge=1, le=5)] | None = None
    trading: bool | None = None
    preview: bool | None = None
    solidarity: bool | None = None
    connections: bool | None = None
    leaks: bool | None = None
    tokens_lapse: bool | None = None

    def given(self) -> dict[str, Any]:
        of_rank = OptionsSpec.model_validate(ranks.levers("solitaire", self.rank))
        levers = of_rank.model_dump(exclude_unset=True)
        return levers | difficulties.levers("solitaire", self.difficulty) | super().given()


def _seconds(typed: object) -> object:
    """A time limit that is just switched on is the usual one (P4.3)."""
    word = str(typed).strip().casefold()
    return {"true": USUAL_TIME_LIMIT, "on": USUAL_TIME_LIMIT, "false": 0, "off": 0}.get(word, typed)


class RivalsOptionsSpec(_Spec):
    players: Annotated[int, Field(ge=PLAYERS[0], le=PLAYERS[-1])] | None = None
    decks: AnyCase[Literal["own", "shared"]] | None = None
    # The decks of the first seats, with commas between.
    lineup: Annotated[str, Field(max_length=2000)] = ""
    deck_edition: _DeckEdition | None = None
    turns: AnyCase[Literal["standard", "shared"]] | None = None
    more_action: bool | None = None
    shorter_plots: bool | None = None
    time_limit: Annotated[int, BeforeValidator(_seconds), Field(ge=0, le=3600)] | None = None
    round_limit: Annotated[int, Field(ge=ROUND_LIMITS[0], le=ROUND_LIMITS[-1])] | None = None
    hold_to_win: bool | None = None


@cache
def presets() -> dict[str, dict[str, Any]]:
    """The options that each preset sets."""
    data = documents.read(DATA / "inwo-presets.yaml").data
    return {name: RivalsOptionsSpec(**entry).given() for name, entry in data.items()}


def _on_preset(
    document: Document, at: Location, spec: _Spec, names: Iterable[str]
) -> dict[str, Any]:
    preset = document.resolve((*at, "preset"), spec.preset, Names("preset", names))
    return presets().get(preset, {}) | spec.given()


def for_rivals(given: Mapping[str, Any], pack: Pack) -> Options:
    """With the defaults of a game for several. Two players need 12 Groups at least (N23.1)."""
    players = given.get("players", USUAL_PLAYERS)
    usual: dict[str, Any] = {"players": players, "decks": "own", "stoppers": True}
    usual["basic_goal"] = setup.basic_goal(players)
    options = Options(**usual | dict(given))
    if players == PLAYERS[0]:
        options = replace(options, basic_goal=max(options.basic_goal, _LEAST_GOAL_FOR_TWO))
    if options.turns != "shared":
        options = replace(options, more_action=False, shorter_plots=False, time_limit=0)
    else:
        options = replace(options, hold_to_win=False)
    if options.decks != "own":
        return replace(options, lineup=())
    return replace(options, stock=decks.stock(pack, options.deck_edition))


def resolve_for_rivals(
    document: Document, at: Location, spec: RivalsOptionsSpec, folder: Path = Path()
) -> tuple[Options, Pack]:
    given = _on_preset(document, at, spec, presets())
    name, sets = given.get("pack", Options().pack), given.get("sets", ())
    pack = packs.for_options(document, at, Pack, name, sets, folder)
    typed = [name.strip() for name in spec.lineup.split(",")] if spec.lineup.strip() else []
    edition = given.get("deck_edition", Options().deck_edition)
    try:
        lineup = _lineup(typed, pack, folder, edition, sets)
    except BadInputError:  # a deck that needs a set turns it on
        whole = packs.of_game(Pack, name, folder)
        lineup = _lineup(typed, whole, folder, edition, sets)
        given["sets"] = tuple(sorted({*sets, *sets_of(lineup, whole)}))
        pack = card_sets.only(packs.of_game(Pack, name, folder, given["sets"]), given["sets"])
    options = for_rivals(given | {"lineup": lineup}, pack)
    for key, cause in _conflicts(spec, options, pack):
        document.complain((*at, key), cause)
    document.raise_problems()
    return options, pack


def _lineup(
    typed: list[str], pack: Pack, folder: Path, edition: int, sets: Collection[str]
) -> Lineup:
    return tuple(decks.find(name, pack, folder, edition, sets) if name else None for name in typed)


def sets_of(lineup: Lineup, pack: Pack) -> tuple[str, ...]:
    """Those that its decks need."""
    cards = (card for deck in lineup if deck for card in (deck.illuminati, *deck.cards))
    return card_sets.needed(pack, cards)


def _conflicts(spec: RivalsOptionsSpec, options: Options, pack: Pack) -> Iterator[tuple[str, str]]:
    for key in ("more_action", "shorter_plots", "time_limit"):
        if getattr(spec, key) and options.turns != "shared":
            yield key, "this needs turns=shared"
    if spec.hold_to_win and not options.hold_to_win:
        yield "hold_to_win", "this needs turns=standard"
    if spec.basic_goal not in (None, options.basic_goal):
        yield "basic_goal", f"with two players it is at least {_LEAST_GOAL_FOR_TWO}"
    if spec.lineup.strip() and options.decks != "own":
        yield "lineup", "this needs decks=own"
    if len(options.lineup) > options.players:
        yield "lineup", f"there are only {options.players} seats"
    yield from (("pack", cause) for cause in shortages(pack, options))


def shortages(pack: Pack, options: Options) -> Iterator[str]:
    """What the pack lacks for a game with these options."""
    if not (pack.of_kind("illuminati") and pack.of_kind("group")):
        yield "the pack needs an Illuminati and a Group"
    resources = len(pack.of_kind("resource"))
    is_sampled = options.players == 1 and options.collection == "starter"
    if is_sampled and resources >= max(STARTER_GROUPS, len(pack.of_kind("group"))):
        yield "with so many Resources, a starter collection may hold no Group; use the whole one"
    brought = sum(deck is not None for deck in options.lineup)
    if options.decks == "own" and not options.stock and brought < options.players:
        yield "this pack has no ready-made decks, so each seat needs its own, or decks=shared"


class ListedCard(Schema):
    name: Name
    copies: Annotated[int, Field(ge=1, le=99)] = 1


class CollectionFile(Versioned):
    collection: list[
        Annotated[ListedCard, BeforeValidator(lambda x: {"name": x} if isinstance(x, str) else x)]
    ]


def resolve(
    document: Document, at: Location, spec: OptionsSpec, folder: Path = Path()
) -> tuple[Options, Pack]:
    options = Options(**_on_preset(document, at, spec, SOLO_PRESETS))
    pack = packs.for_options(document, at, Pack, options.pack, options.sets, folder)
    if options.illuminati:
        chosen = illuminati(document, (*at, "illuminati"), options.illuminati, pack)
        options = replace(options, illuminati=chosen)
    typed = options.collection
    if typed.casefold() in COLLECTIONS:
        options = replace(options, collection=typed.casefold())
    elif os.path.isfile(folder / typed):  # noqa: PTH113  # never raises
        options = replace(options, listed=listed_cards(documents.read(folder / typed), pack))
    else:
        hint = did_you_mean(typed, COLLECTIONS) or "; use starter, whole or a file"
        document.complain((*at, "collection"), f'there is no collection "{typed}"{hint}')
    for cause in shortages(pack, options):
        document.complain((*at, "pack"), cause)
    document.raise_problems()
    return options, pack


def illuminati(document: Document, at: Location, typed: str, pack: Pack) -> str:
    names = Names.of_cards("Illuminati", pack.cards, pack.of_kind("illuminati"))
    return card_name(document, at, typed, names, pack)


def card_name(document: Document, at: Location, typed: str, names: Names, pack: Pack) -> str:
    """Empty if there is no such card. The complaint tells of a set that would bring it."""
    if pack.expansions and not names.find(typed):
        whole = packs.of_game(Pack, Options().pack)
        name = Names.of_cards("card", whole.cards, whole.cards.keys() - pack.cards.keys()).find(
            typed
        )
        if name and (needed := whole.cards[name].card_set) in pack.expansions:
            document.complain(at, f'"{name}" needs the option sets={needed}')
            return ""
    return document.resolve(at, typed, names)


def listed_cards(document: Document, pack: Pack) -> tuple[str, ...]:
    """In order of name, so that the order of the list does not change a seed's deal."""
    document.migrate(formats.COLLECTION)
    names, found = Names.of_cards("card", pack.cards, pack.cards), list[str]()
    for index, entry in enumerate(document.require(CollectionFile).collection):
        name = card_name(document, ("collection", index), entry.name, names, pack)
        found += [name] * entry.copies
    document.raise_problems()
    if not any(pack.cards[name].kind == "group" for name in found):
        raise BadInputError(f"{document.source}: a collection needs at least one Group")
    return tuple(sorted(found))
