"""The shape of a pack's files. docs/cards.md describes it."""

from typing import Annotated, NamedTuple

from pydantic import Field

from game.content.common_schema import NamedCard, PackHead, Stat
from game.content.validation import AnyCase, Name, Schema
from game.rules.classic.cards import (
    RULE_KINDS,
    AttackKind,
    CardKind,
    Effect,
    GoalKind,
    SoloRole,
    Trigger,
)
from game.rules.core.structure import Exit


class AbilitySpec(Schema):
    effect: AnyCase[Effect]
    amount: Stat = 0
    when_leading: Stat = 0
    attacks: list[AnyCase[AttackKind]] = []
    alignments: list[Name] = []
    cards: list[Name] = []
    instead_of: str = ""


class RuleAbilitySpec(AbilitySpec):
    amount: Annotated[int, Field(ge=-99, le=99)] = 0
    power_from: Stat = 0
    power_below: Stat = 0
    led_by: list[Name] = []
    per: list[Name] = []
    when: AnyCase[Trigger] = ""
    limit: Stat = 0


class GoalSpec(Schema):
    kind: AnyCase[GoalKind]
    amount: Annotated[int, Field(ge=0, le=999)] = 0
    alignment: str = ""


class CardSpec(NamedCard):
    abilities: list[AbilitySpec] = []


class LonePowersSpec(Schema):
    goal: GoalSpec
    groups: Annotated[int, Field(ge=0, le=99)] = 0
    abilities: list[AbilitySpec]


class IlluminatiSpec(CardSpec):
    power: Stat
    transferable: Stat
    income: Stat
    goal: GoalSpec
    solo: AnyCase[SoloRole] = "player"
    alone: LonePowersSpec | None = None


class GroupSpec(CardSpec):
    power: Stat
    transferable: Stat = 0
    resistance: Stat
    income: Annotated[int, Field(ge=-99, le=99)]
    alignments: list[Name] = []
    arrows: list[AnyCase[Exit]] = []


class SpecialSpec(CardSpec):
    count: Annotated[int, Field(ge=1, le=20)] = 1
    abilities: Annotated[list[AbilitySpec], Field(min_length=1)]


class RuleCardSpec(NamedCard):
    abilities: Annotated[list[RuleAbilitySpec], Field(min_length=1)]
    tier: Annotated[int, Field(ge=0, le=9)] = 0


class TwistSpec(RuleCardSpec):
    severity: Annotated[int, Field(ge=0, le=3)] = 0


class PerkSpec(RuleCardSpec):
    build: AnyCase[Name] | None = None


class PackFile(PackHead):
    illuminati: list[IlluminatiSpec] = []
    groups: list[GroupSpec] = []
    specials: list[SpecialSpec] = []
    twists: list[TwistSpec] = []
    perks: list[PerkSpec] = []
    cultists: list[RuleCardSpec] = []


class Usage(NamedTuple):
    """The kinds of card that may have an effect, and the keys that it takes."""

    on: tuple[CardKind, ...]
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    # Whether its amount may be below 0.
    signed: bool = False


_GROUP: tuple[CardKind, ...] = ("group",)
_ILLUMINATI: tuple[CardKind, ...] = ("illuminati",)
_SPECIAL: tuple[CardKind, ...] = ("special",)
_AMOUNT = ("amount",)

EFFECT_USAGE: dict[Effect, Usage] = {
    "attack_bonus": Usage(
        _GROUP + _ILLUMINATI, ("attacks",), ("amount", "when_leading", "alignments", "cards")
    ),
    "buy_draw": Usage(_GROUP, _AMOUNT),
    "buy_privilege": Usage(_ILLUMINATI, _AMOUNT),
    "extra_attack": Usage(_GROUP + _ILLUMINATI, _AMOUNT),
    "extra_draw": Usage(_ILLUMINATI, _AMOUNT),
    "favourite": Usage(_GROUP, ("amount", "cards")),
    "guard_master": Usage(_GROUP, _AMOUNT),
    "guard_structure": Usage(_GROUP + _ILLUMINATI, ("amount", "attacks")),
    "immunity": Usage(_ILLUMINATI, ("alignments",)),
    "master_income": Usage(_GROUP, ("amount", "alignments")),
    "never_neutralized": Usage(_GROUP),
    "pose_as": Usage(_GROUP, ("attacks", "alignments", "instead_of")),
    "realign": Usage(_GROUP),
    "rearrange": Usage(_ILLUMINATI),
    "resist": Usage(_GROUP, ("amount", "alignments")),
    "share_money": Usage(_ILLUMINATI + _SPECIAL),
    "spy": Usage(_GROUP, _AMOUNT),
    "stiffen_others": Usage(_GROUP, _AMOUNT),
    "tax": Usage(_GROUP, _AMOUNT),
    "upkeep": Usage(_GROUP, _AMOUNT),
    "wire_money": Usage(_GROUP + _ILLUMINATI),
    "bribe": Usage(_SPECIAL),
    "cancel_special": Usage(_SPECIAL),
    "double_income": Usage(_SPECIAL),
    "end_privilege": Usage(_SPECIAL),
    "espionage": Usage(_SPECIAL),
    "extra_action": Usage(_SPECIAL),
    "gain_money": Usage(_SPECIAL, _AMOUNT),
    "interfere": Usage(_SPECIAL),
    "remove_group": Usage(_SPECIAL),
    "revive": Usage(_SPECIAL),
    "set_roll": Usage(_SPECIAL, _AMOUNT),
    "skip_turn": Usage(_SPECIAL),
    "whisper": Usage(_SPECIAL),
}

_CULTIST: tuple[CardKind, ...] = ("cultist",)
_PLAYERS_RULES: tuple[CardKind, ...] = ("twist", "perk")
_FILTERS = ("alignments", "power_from", "power_below")
_CHANGE = Usage(RULE_KINDS, _AMOUNT, signed=True)

# On a rule card, an effect goes by this table alone.
RULE_USAGE: dict[Effect, Usage] = {
    "action_change": _CHANGE,
    "alignment_change": _CHANGE,
    "attack_bonus": Usage(
        RULE_KINDS, ("attacks", "amount"), (*_FILTERS, "led_by", "per"), signed=True
    ),
    "bribe_cap": Usage(RULE_KINDS, optional=(*_AMOUNT, *_FILTERS)),
    "double_resistance": Usage(RULE_KINDS, optional=_FILTERS),
    "draw_change": _CHANGE,
    "extra_action": Usage(_PLAYERS_RULES, ("when",), _FILTERS),
    "extra_attack": Usage(_PLAYERS_RULES, _AMOUNT),
    "gain_money": Usage(RULE_KINDS, ("amount", "when"), _FILTERS, signed=True),
    "group_income": Usage(RULE_KINDS, _AMOUNT, _FILTERS, signed=True),
    "guard_structure": Usage(_PLAYERS_RULES, ("amount", "attacks"), _FILTERS),
    "illuminati_income": Usage(RULE_KINDS, _AMOUNT, ("per",), signed=True),
    "interest": Usage(RULE_KINDS, ("amount", "limit")),
    "no_aid": Usage(RULE_KINDS, optional=_FILTERS),
    "no_lead": Usage(RULE_KINDS, optional=_FILTERS),
    "pass_change": _CHANGE,
    "rearrange": Usage(_PLAYERS_RULES),
    "refund": Usage(_PLAYERS_RULES, ("amount", "when"), _FILTERS),
    "resistance_change": Usage(RULE_KINDS, _AMOUNT, _FILTERS, signed=True),
    "retry": Usage(_PLAYERS_RULES),
    "servants_strength": Usage(RULE_KINDS, _AMOUNT, (*_FILTERS, "per"), signed=True),
    "share_money": Usage(_PLAYERS_RULES),
    "transfer_change": _CHANGE,
    "devour": Usage(_CULTIST, _AMOUNT),
    "embezzle": Usage(_CULTIST, _AMOUNT),
    "lure": Usage(_CULTIST, _AMOUNT),
    "pilfer": Usage(_CULTIST),
    "recruit": Usage(_CULTIST),
    "relentless": Usage(_CULTIST),
    "smite": Usage(_CULTIST, _AMOUNT),
    "stake_out": Usage(_CULTIST),
    "swell": Usage(_CULTIST, _AMOUNT),
    "tithe": Usage(_CULTIST, _AMOUNT),
}
# These answer the player's own attack, so can wait for nothing else.
AFTER_AN_ATTACK: dict[Effect, tuple[Trigger, ...]] = dict.fromkeys(
    ("extra_action", "refund"), ("capture", "kill", "long_shot", "failure")
)

GOAL_KEYS: dict[GoalKind, tuple[str, ...]] = {
    "groups": _AMOUNT,
    "power": _AMOUNT,
    "transferable": _AMOUNT,
    "money": _AMOUNT,
    "aligned": ("amount", "alignment"),
    "every_alignment": (),
    "destroyed": _AMOUNT,
    "chosen": (),
}
