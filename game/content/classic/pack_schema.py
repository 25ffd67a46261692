"""The shape of a pack's files. docs/cards.md describes it."""

from typing import Annotated, NamedTuple

from pydantic import Field

from game.content.common_schema import NamedCard, PackHead, Stat
from game.content.validation import AnyCase, Name, Schema
from game.rules.classic.cards import AttackKind, CardKind, Effect, GoalKind, SoloRole
from game.rules.core.structure import Exit


class AbilitySpec(Schema):
    effect: AnyCase[Effect]
    amount: Stat = 0
    when_leading: Stat = 0
    attacks: list[AnyCase[AttackKind]] = []
    alignments: list[Name] = []
    cards: list[Name] = []
    instead_of: str = ""


class GoalSpec(Schema):
    kind: AnyCase[GoalKind]
    amount: Annotated[int, Field(ge=0, le=999)] = 0
    alignment: str = ""


class CardSpec(NamedCard):
    abilities: list[AbilitySpec] = []


class IlluminatiSpec(CardSpec):
    power: Stat
    transferable: Stat
    income: Stat
    goal: GoalSpec
    solo: AnyCase[SoloRole] = "player"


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


class PackFile(PackHead):
    illuminati: list[IlluminatiSpec] = []
    groups: list[GroupSpec] = []
    specials: list[SpecialSpec] = []


class Usage(NamedTuple):
    """The kinds of card that may have an effect, and the keys that it takes."""

    on: tuple[CardKind, ...]
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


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
