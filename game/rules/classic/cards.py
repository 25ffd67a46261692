"""Frozen card definitions. docs/cards.md explains every effect and goal."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Literal, get_args

from game.rules.core.alignments import Alignment
from game.rules.core.decisions import Reason, because
from game.rules.core.printed import PrintedCard

AttackKind = Literal["control", "neutralize", "destroy"]
CardKind = Literal["illuminati", "group", "special", "twist", "perk", "cultist"]
# Rule cards are never dealt: the options name those that are in force.
RULE_KINDS: tuple[CardKind, ...] = ("twist", "perk", "cultist")
# What a rule card can wait for. A long shot is a success against the odds.
Trigger = Literal["", "start", "capture", "kill", "long_shot", "failure", "repelled", "loss"]
SoloRole = Literal["player", "opponent", "absent"]
GoalKind = Literal[
    "groups", "power", "transferable", "money", "aligned", "every_alignment", "destroyed", "chosen"
]
# What a cultist can announce.
Move = Literal["devour", "embezzle", "lure", "pilfer", "recruit", "smite", "stake_out", "tithe"]
MOVES: tuple[Move, ...] = get_args(Move)
Effect = Literal[
    # Abilities of Groups and Illuminati.
    "attack_bonus",
    "buy_draw",
    "buy_privilege",
    "extra_attack",
    "extra_draw",
    "favourite",
    "guard_master",
    "guard_structure",
    "immunity",
    "master_income",
    "never_neutralized",
    "pose_as",
    "realign",
    "rearrange",
    "resist",
    "share_money",
    "spy",
    "stiffen_others",
    "tax",
    "upkeep",
    "wire_money",
    # Effects of Specials, which may also have share_money.
    "bribe",
    "cancel_special",
    "double_income",
    "end_privilege",
    "espionage",
    "extra_action",
    "gain_money",
    "interfere",
    "remove_group",
    "revive",
    "set_roll",
    "skip_turn",
    "whisper",
    # Effects of twists and perks, which may also have some of the others.
    "action_change",
    "alignment_change",
    "bribe_cap",
    "double_resistance",
    "draw_change",
    "group_income",
    "illuminati_income",
    "interest",
    "no_aid",
    "no_lead",
    "pass_change",
    "refund",
    "resistance_change",
    "retry",
    "servants_strength",
    "transfer_change",
    # Of cultists.
    Move,
    "relentless",
    "swell",
]

# Where a decision can stand, for the timing of Specials.
MOMENTS = ("income", "open", "actions", "attack", "rolled", "rival_turn", "answer")
_ONLY_MOMENT: dict[Effect, str] = {
    "bribe": "actions",
    "cancel_special": "answer",
    "double_income": "income",
    "end_privilege": "attack",
    "extra_action": "actions",
    "interfere": "attack",
    "set_roll": "rolled",
    "skip_turn": "rival_turn",
    "whisper": "actions",
}

# With nobody else at the table these have nothing to act on (S1.5, S1.6, S5.4).
_EFFECTS_ON_RIVALS = frozenset(
    {
        "buy_privilege",
        "cancel_special",
        "end_privilege",
        "espionage",
        "immunity",
        "interfere",
        "never_neutralized",
        "spy",
        "tax",
    }
)


@dataclass(frozen=True, slots=True)
class Ability:
    """One entry of the vocabulary. Each effect reads only the fields that it needs."""

    effect: Effect
    amount: int = 0
    when_leading: int = 0
    attacks: tuple[AttackKind, ...] = ()
    alignments: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    instead_of: str = ""
    # The rest are for rule cards. These two narrow the Groups meant by Power; 0 is no bound.
    power_from: int = 0
    power_below: int = 0
    # The alignments of which the lead needs one.
    led_by: tuple[str, ...] = ()
    # The amount counts once for each of the player's Groups with one of these alignments.
    per: tuple[str, ...] = ()
    when: Trigger = ""
    limit: int = 0

    @property
    def needs_rival(self) -> bool:
        return self.effect in _EFFECTS_ON_RIVALS or self.attacks == ("neutralize",)

    def timing_refusal(self, moment: str, solo: bool) -> Reason | None:
        """Why a Special with this ability cannot be played then, whatever is on the table."""
        if solo and self.needs_rival:
            return because("needs_rival")
        if solo and self.effect == "whisper":
            return because("played_by_attacking")
        if only := _ONLY_MOMENT.get(self.effect):
            return None if moment == only else because(f"only_at_{only}")
        return because("not_now") if moment in ("", "rolled", "answer") else None  # C8.7


@dataclass(frozen=True, slots=True)
class Goal:
    kind: GoalKind
    amount: int = 0
    alignment: str = ""
    # It is met only with so many Groups besides.
    groups: int = 0

    @property
    def groups_matter(self) -> bool:
        """Six Weird Groups are five Groups already."""
        return self.groups > (self.amount if self.kind == "aligned" else 0)

    def scaled(self, percent: int) -> "Goal":
        amount, groups = (ceil(each * percent / 100) for each in (self.amount, self.groups))
        return replace(self, amount=amount, groups=groups)


@dataclass(frozen=True, slots=True)
class LonePowers:
    """What an Illuminati has in place of its printed goal and abilities, in a ranked game."""

    goal: Goal
    abilities: tuple[Ability, ...]


@dataclass(frozen=True, kw_only=True)
class Card(PrintedCard):
    kind: CardKind
    count: int = 1
    transferable: int = 0
    income: int = 0
    abilities: tuple[Ability, ...] = ()
    goal: Goal | None = None
    solo: SoloRole = "player"
    # How much a twist hurts, from 1 to 3. One with 0 is only ever asked for by name.
    severity: int = 0
    # The kind of run that a perk belongs to, such as "bankers".
    build: str = ""
    # When a campaign unlocks a rule card: 0 is there from the first run.
    tier: int = 0
    alone: LonePowers | None = None

    @cached_property
    def effects(self) -> Mapping[Effect, Ability]:
        """The first ability with each effect."""
        return {ability.effect: ability for ability in reversed(self.abilities)}

    def ability(self, effect: Effect) -> Ability | None:
        return self.effects.get(effect)

    def with_zeal(self, zeal: int) -> "Card":
        """A cultist whose moves have their numbers raised."""
        raised = (
            replace(each, amount=each.amount + zeal)
            if each.amount and each.effect in MOVES
            else each
            for each in self.abilities
        )
        return replace(self, abilities=tuple(raised)) if zeal else self

    def amount_of(self, effect: Effect) -> int:
        if effect not in self.effects:
            return 0
        return sum(ability.amount for ability in self.abilities if ability.effect == effect)


@dataclass(frozen=True)
class Pack:
    """The cards of a game by identifier: a card's name, or "Name #2" for its second copy."""

    name: str
    alignments: dict[str, Alignment]
    cards: dict[str, Card]

    @cached_property
    def _illuminati(self) -> tuple[str, ...]:
        return tuple(key for key, card in self.cards.items() if card.kind == "illuminati")

    @cached_property
    def _deck(self) -> tuple[str, ...]:
        return tuple(key for key, card in self.cards.items() if card.kind in ("group", "special"))

    @cached_property
    def having(self) -> Mapping[Effect, Mapping[str, Card]]:
        """For every effect, the cards that have it."""
        found: dict[Effect, dict[str, Card]] = {effect: {} for effect in get_args(Effect)}
        for key, card in self.cards.items():
            for effect in card.effects:
                found[effect][key] = card
        return found

    @cached_property
    def timely_specials(self) -> Mapping[tuple[str, bool], frozenset[str]]:
        """By moment, and by whether the game is solo: those that `timing_refusal` lets through."""
        specials = {key: card for key, card in self.cards.items() if card.kind == "special"}
        return {
            (moment, solo): frozenset(
                key
                for key, card in specials.items()
                if not any(ability.timing_refusal(moment, solo) for ability in card.abilities)
            )
            for moment in MOMENTS
            for solo in (False, True)
        }

    @cached_property
    def money_goals(self) -> tuple[int, ...]:
        """The sums that win for the Illuminati that go for money."""
        goals = (self.cards[key].goal for key in self._illuminati)
        return tuple(goal.amount for goal in goals if goal and goal.kind == "money")

    def illuminati(self, role: SoloRole | None = None) -> list[str]:
        return [key for key in self._illuminati if role in (None, self.cards[key].solo)]

    def of_kind(self, kind: CardKind) -> list[str]:
        return [key for key, card in self.cards.items() if card.kind == kind]

    def with_lone_powers(self) -> "Pack":
        changed = {
            key: replace(card, goal=card.alone.goal, abilities=card.alone.abilities)
            for key, card in self.cards.items()
            if card.alone
        }
        return replace(self, cards=self.cards | changed)

    def with_scaled_goals(self, percent: int) -> "Pack":
        """Rounded up. The cards themselves change, so that their text stays true."""
        changed = {
            key: replace(card, goal=goal.scaled(percent))
            for key, card in self.cards.items()
            if (goal := card.goal)
        }
        return replace(self, cards=self.cards | changed)

    def with_goals_to_build(self, least: int, given: int) -> "Pack":
        """Each goal needs `least` Groups or more, beyond those that a player is `given`."""
        changed = {
            key: replace(card, goal=replace(goal, groups=max(goal.groups, least) + given))
            for key, card in self.cards.items()
            if (goal := card.goal)
        }
        return replace(self, cards=self.cards | changed)

    def relentless(self, cultists: Iterable[str]) -> str:
        """The first of them who moves every turn, as Cthulhu does; or nobody."""
        return next((key for key in cultists if self.cards[key].ability("relentless")), "")

    def without_opponent_goals(self) -> "Pack":
        changed = {key: replace(self.cards[key], goal=None) for key in self.illuminati("opponent")}
        return replace(self, cards=self.cards | changed)

    def without_rival_effects(self) -> "Pack":
        """A Special that has no other is left out; any other card just loses them."""
        cards = {}
        for key, card in self.cards.items():
            kept = tuple(ability for ability in card.abilities if not ability.needs_rival)
            if kept == card.abilities:
                cards[key] = card
            elif kept or card.kind != "special":
                cards[key] = replace(card, abilities=kept)
        return replace(self, cards=cards)

    def deck(self) -> list[str]:
        return list(self._deck)
