"""The shape of an INWO pack's files. docs/inwo-cards.md describes it."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.common_schema import AlignmentSpec, NamedCard, PackHead, Stat
from game.content.validation import AnyCase, Name, Schema
from game.rules.core.structure import Exit
from game.rules.inwo import vocabulary as words
from game.rules.inwo.cards import Colour, GoalKind
from game.rules.inwo.options import FormSwitch

Phrases = list[Annotated[str, Field(min_length=1, max_length=120)]]


class SituationSpec(Schema):
    attacks: list[AnyCase[words.AttackKind]] = []
    leader: Phrases = []
    target: Phrases = []
    master: Phrases = []
    between: Phrases = []
    attacker: Phrases = []
    defender: Phrases = []
    unless: Phrases = []
    regime: Phrases = []
    rival: bool = False


class EffectSpec(SituationSpec):
    effect: AnyCase[words.Kind]
    who: Phrases = []
    amount: Annotated[int, Field(ge=-99, le=99)] = 0
    stats: list[AnyCase[words.Stat]] = []
    use: AnyCase[words.Use] = ""
    traits: list[Name] = []
    per: Phrases = []
    like: Phrases = []
    provided: Phrases = []
    side: AnyCase[words.Side] = ""
    deck: AnyCase[words.Deck] = "plots"
    margin: Stat = 0
    further: bool = False
    rolled: bool = False
    rolls: list[Annotated[int, Field(ge=1, le=12)]] = []
    unlinked: bool = False
    wholly: bool = False
    optional: bool = False
    unprivileged: bool = False
    drawback: bool = False
    ready: bool = False
    except_goals: bool = False
    printed: bool = False
    instead_of: Phrases = []
    whose: AnyCase[words.Whose] = ""
    source: AnyCase[words.Source] = "hidden"
    picker: AnyCase[words.Picker] = "you"
    to: AnyCase[words.Destination] = "discards"
    until: Stat = 0
    half: bool = False
    face_up: bool = False


class ChargeSpec(Schema):
    pay: AnyCase[words.Currency]
    who: Phrases = ["Group", "Illuminati"]
    amount: Annotated[int, Field(ge=1, le=99)] = 1
    doubled_by: str = ""
    first: Phrases = []
    every: bool = False
    face_up: bool = False


class PlaySpec(SituationSpec):
    when: Annotated[list[AnyCase[words.Moment]], Field(min_length=1)]
    does: Annotated[list[EffectSpec], Field(min_length=1)]
    cost: list[ChargeSpec] = []
    or_cost: list[ChargeSpec] = []
    more_costs: list[list[ChargeSpec]] = []
    pick: Phrases = []
    among: list[AnyCase[words.Place]] = ["play"]
    within: Stat = 0
    partner: Phrases = []
    holds: Phrases = []
    lasts: AnyCase[words.Lasts] = ""
    limit: AnyCase[words.Limit] = ""
    from_turn: Stat = 1
    automatic: bool = False
    subject: Phrases = []
    aimed_at: Phrases = []
    outcome: AnyCase[words.Outcome] = ""
    dice: Annotated[int, Field(ge=0, le=2)] = 0
    at_most: Stat = 0
    at_most_per: Phrases = []
    otherwise: list[EffectSpec] = []
    unprivileged: bool = False
    secret: bool = False
    communal: bool = False
    from_hand: bool = False
    granted: bool = False
    provided: Phrases = []


class GoalSpec(Schema):
    kind: AnyCase[GoalKind]
    amount: Annotated[int, Field(ge=0, le=999)] = 0
    who: Phrases = []
    double: Phrases = []
    extra: Phrases = []
    victims: Phrases = []
    unless: Phrases = []
    groups: Stat = 0
    kills_count: bool = False
    faction: bool = False
    every_alignment: bool = False
    discount: Stat = 0
    tokens: Stat = 0
    unrivalled: bool = False


class FormSpec(Schema):
    switch: AnyCase[Literal[FormSwitch, "one_big_deck"]]
    abilities: list[EffectSpec] = []
    plays: list[PlaySpec] = []
    goals: list[GoalSpec] = []


class CardSpec(NamedCard):
    attributes: list[Name] = []
    tags: list[Name] = []
    one_per: AnyCase[Literal["", "player", "group", "table"]] = ""
    abilities: list[EffectSpec] = []
    plays: list[PlaySpec] = []


class IlluminatiSpec(NamedCard):
    power: Stat
    global_power: Stat = Field(0, alias="global")
    abilities: list[EffectSpec] = []
    plays: list[PlaySpec] = []
    goals: list[GoalSpec] = []
    forms: list[FormSpec] = []


class GroupSpec(CardSpec):
    power: Stat
    global_power: Stat = Field(0, alias="global")
    resistance: Stat
    alignments: list[Name] = []
    arrows: list[AnyCase[Exit]] = []
    forms: list[FormSpec] = []
    link: Phrases = []


class ResourceSpec(CardSpec):
    power: Stat = 0
    link: Phrases = []


class PlotSpec(CardSpec):
    colour: AnyCase[Colour] = ""
    forms: list[FormSpec] = []
    goals: list[GoalSpec] = []


class PackFile(PackHead):
    attributes: list[AlignmentSpec] = []
    tags: list[Name] = []
    illuminati: list[IlluminatiSpec] = []
    groups: list[GroupSpec] = []
    resources: list[ResourceSpec] = []
    plots: list[PlotSpec] = []
