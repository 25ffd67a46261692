"""Options from the command line, the set-up screen or a scenario, on top of a preset."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game.content import card_sets, difficulties, pack_parts, packs, ranks
from game.content import document as documents
from game.content.document import Document
from game.content.names import Names
from game.content.validation import AnyCase, Location, Name, Schema
from game.resources import DATA
from game.rules.classic.cards import CardKind, Pack
from game.rules.classic.options import Options
from game.rules.classic.rivals.setup import PLAYERS

DEFAULT_PRESET = "second"
EDITIONS = ("second", "deluxe")
STARTING_GROUPS = range(13)
GOAL_CHANGES = range(-5, 11)
TURN_LIMITS = range(1, 21)
PILE_LIMITS = range(1, 17)
GRACE_TURNS = range(1, 11)
ACTIONS = range(1, 5)
FREE_TRANSFERS = range(5)
DRAW_CHANGES = range(-1, 4)
PASS_REWARDS = range(21)

# With lone powers. It is more than can be had without an attack.
_LEAST_GROUPS_TO_WIN = 3


def _within(values: range) -> object:
    return Field(ge=values[0], le=values[-1])


def _split(typed: object) -> object:
    if not isinstance(typed, str):
        return typed
    return [name.strip() for name in typed.split(",") if name.strip()]


# A list, or names with commas between.
_Cards = Annotated[tuple[Name, ...], BeforeValidator(_split), Field(max_length=40)]
# The options that name cards, each with the kind that it takes.
_CARD_LISTS: dict[str, CardKind] = {
    "twists": "twist",
    "perks": "perk",
    "cultists": "cultist",
    "retinue": "group",
    "specials": "special",
}


class _Spec(Schema):
    preset: Name = DEFAULT_PRESET
    pack: str | None = None
    sets: card_sets.Listed | None = None
    illuminati_counts: bool | None = None
    starting_groups: Annotated[int, _within(STARTING_GROUPS)] | None = None
    goal_change: Annotated[int, _within(GOAL_CHANGES)] | None = None
    actions_per_turn: Annotated[int, _within(ACTIONS)] | None = None
    free_transfers: Annotated[int, _within(FREE_TRANSFERS)] | None = None
    draw_change: Annotated[int, _within(DRAW_CHANGES)] | None = None
    pass_reward: Annotated[int, _within(PASS_REWARDS)] | None = None
    special_goal_percent: Annotated[int, Field(ge=50, le=200)] | None = None

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude={"preset", "difficulty"}, exclude_none=True)


class OptionsSpec(_Spec):
    illuminati: Name | None = None
    ufos_choose_goal: bool | None = None
    targeting: AnyCase[Literal["die", "best"]] | None = None
    servants_bonus: Annotated[int, Field(ge=0, le=30)] | None = None
    head_start: Annotated[int, Field(ge=0, le=6)] | None = None
    turn_limit: Annotated[int, _within(TURN_LIMITS)] | None = None
    pile_limit: Annotated[int, _within(PILE_LIMITS)] | None = None
    difficulty: AnyCase[difficulties.Level] | None = None
    twists: _Cards | None = None
    perks: _Cards | None = None
    cultists: _Cards | None = None
    retinue: _Cards | None = None
    specials: _Cards | None = None
    rank: Annotated[int, Field(ge=ranks.AS_WRITTEN, le=ranks.HIGHEST)] | None = None
    success_costs_turn: bool | None = None
    lone_powers: bool | None = None
    rival_cards: bool | None = None
    cult_moves: Annotated[int, Field(ge=1, le=4)] | None = None
    cult_zeal: Annotated[int, Field(ge=0, le=6)] | None = None
    skim_percent: Annotated[int, Field(ge=0, le=75)] | None = None
    bribe_ceiling: Annotated[int, Field(ge=0, le=10)] | None = None
    defence_floor: Annotated[int, Field(ge=0, le=7)] | None = None

    def given(self) -> dict[str, Any]:
        ranked = OptionsSpec.model_validate(ranks.levers("servants", self.rank))
        levers = ranked.model_dump(exclude_unset=True)
        return levers | difficulties.levers("servants", self.difficulty) | super().given()


class RivalsOptionsSpec(_Spec):
    players: Annotated[int, _within(PLAYERS)] | None = None
    # For the first seats, with commas between.
    illuminati: Annotated[str, Field(max_length=400)] | None = None
    refill: Annotated[int, Field(ge=0, le=8)] | None = None
    round_limit: Annotated[int, Field(ge=1, le=200)] | None = None
    grace_turns: Annotated[int, _within(GRACE_TURNS)] | None = None
    marathon: bool | None = None
    hidden_goals: bool | None = None
    crowd_income: bool | None = None
    hidden_money: bool | None = None


@cache
def presets() -> dict[str, Options]:
    data = documents.read(DATA / "presets.yaml").data
    return {name: Options(**RivalsOptionsSpec(**entry).given()) for name, entry in data.items()}


def _on_preset(
    document: Document, at: Location, spec: _Spec, names: Iterable[str], folder: Path
) -> tuple[Options, Pack]:
    preset = document.resolve((*at, "preset"), spec.preset, Names("preset", names))
    options = replace(presets()[preset or DEFAULT_PRESET], **spec.given())
    whole = packs.whole_for_options(document, at, Pack, options.pack, options.sets, folder)
    options = _with_cards_found(document, at, options, whole)
    return options, card_sets.only(whole, options.sets, options.rule_cards)


def _with_cards_found(document: Document, at: Location, options: Options, whole: Pack) -> Options:
    """From names as they were typed to the pack's own."""
    found: dict[str, Any] = {}
    for key, kind in _CARD_LISTS.items():
        if typed := getattr(options, key):
            pack = card_sets.only(whole, options.sets, whole.cards)
            names = Names.of_cards(kind, pack.cards, pack.of_kind(kind))
            found[key] = pack_parts.resolve_all(document, (*at, key), typed, names)
    return replace(options, **found)


def resolve(
    document: Document, at: Location, spec: OptionsSpec, folder: Path = Path()
) -> tuple[Options, Pack]:
    options, pack = _on_preset(document, at, spec, EDITIONS, folder)
    options = replace(options, refill=Options().refill)  # a lone player has none (S2.6)
    pack = for_a_lone_player(pack, options)
    for cause in shortages(pack, options):
        document.complain((*at, "pack"), cause)
    if options.pile_limit <= options.head_start:
        cause = f"pile_limit must be more than the head start of {options.head_start}"
        document.complain((*at, "pile_limit"), cause)
    if options.illuminati:
        chosen = playable_illuminati(document, (*at, "illuminati"), options.illuminati, pack)
        options = replace(options, illuminati=chosen)
    document.raise_problems()
    return options, pack


def for_a_lone_player(pack: Pack, options: Options) -> Pack:
    if options.lone_powers:
        pack = pack.with_lone_powers()
    if options.special_goal_percent != Options().special_goal_percent:
        pack = pack.with_scaled_goals(options.special_goal_percent)
    if options.lone_powers:
        given = len(options.retinue) + options.illuminati_counts
        pack = pack.with_goals_to_build(_LEAST_GROUPS_TO_WIN, given)
    return pack if options.rival_cards else pack.without_rival_effects()


def resolve_for_rivals(
    document: Document, at: Location, spec: RivalsOptionsSpec, folder: Path = Path()
) -> tuple[Options, Pack]:
    options, pack = _on_preset(document, at, spec, presets(), folder)
    names = Names.of_cards("Illuminati", pack.cards, pack.illuminati())
    typed = [name.strip() for name in options.illuminati.rstrip(", ").split(",")]
    named = [name for name in typed if name]
    found = iter(pack_parts.resolve_all(document, (*at, "illuminati"), named, names))
    lineup = tuple(name and next(found, "") for name in typed) if named else ()
    if len(lineup) > options.players:
        document.complain((*at, "illuminati"), f"there are only {options.players} seats")
    for cause in shortages_for_rivals(pack, options):
        document.complain((*at, "pack"), cause)
    document.raise_problems()
    return replace(options, illuminati="", lineup=lineup), pack


def shortages(pack: Pack, _options: Options) -> Iterator[str]:
    """What the pack lacks for the Servants challenge."""
    if not pack.illuminati("player") or not pack.illuminati("opponent"):
        yield 'the pack needs an Illuminati to play, and one marked "solo: opponent"'


def shortages_for_rivals(pack: Pack, options: Options) -> Iterator[str]:
    goals = (pack.cards[card].goal for card in pack.illuminati())
    if len(pack.illuminati()) < options.players:
        yield f"the pack needs {options.players} Illuminati"
    elif all(goal and goal.kind == "chosen" for goal in goals):
        yield "the pack needs an Illuminati with a goal of its own"


def playable_illuminati(document: Document, at: Location, typed: str, pack: Pack) -> str:
    card = document.resolve(at, typed, Names.of_cards("Illuminati", pack.cards, pack.illuminati()))
    if card and pack.cards[card].solo != "player":
        document.complain(at, f"{card} cannot be played in the Servants challenge")
    return card
