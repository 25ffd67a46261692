"""Checks what a schema cannot (names, art, sense) while turning entries into definitions."""

from dataclasses import dataclass, replace

from pydantic import BaseModel

from game.content.classic import pack_schema as schema
from game.content.document import Document
from game.content.names import Names
from game.content.pack_parts import refuse_repeats, resolve_all
from game.content.validation import Location
from game.rules.classic.cards import RULE_KINDS, Ability, Card, CardKind, Goal, LonePowers
from game.rules.core.sums import ROLLS

_MONEY_EFFECTS = {"gain_money", "share_money"}
_PLAIN_KEYS = {"quip", "count", "power", "transferable", "resistance", "income", "solo"}
_RULE_KEYS = {"severity", "build", "tier"}


@dataclass(frozen=True)
class CardBuilder:
    document: Document
    alignment_names: Names
    card_names: Names
    emblems: Names

    def card(
        self, spec: schema.CardSpec | schema.RuleCardSpec, kind: CardKind, at: Location
    ) -> Card:
        card = Card(
            name=spec.name,
            kind=kind,
            emblem=self.document.resolve((*at, "emblem"), spec.emblem, self.emblems),
            card_set=spec.card_set,
            printed_name=spec.printed_name or "",
            abilities=tuple(
                self._ability(entry, kind, (*at, "abilities", index))
                for index, entry in enumerate(spec.abilities)
            ),
            **spec.model_dump(include=_PLAIN_KEYS | _RULE_KEYS, exclude_none=True),
        )
        if kind in RULE_KINDS:
            if "," in card.name:
                self.document.complain((*at, "name"), "options list these by name, so no comma")
            return card
        if isinstance(spec, schema.IlluminatiSpec):
            alone = self._lone_powers(spec.alone, (*at, "alone")) if spec.alone else None
            return replace(card, goal=self._goal(spec.goal, (*at, "goal")), alone=alone)
        if isinstance(spec, schema.GroupSpec):
            alignments = self._all(spec.alignments, (*at, "alignments"), self.alignment_names)
            card = replace(card, alignments=alignments, exits=tuple(spec.arrows))
            self._check_group(card, at)
        elif len(card.abilities) > 1 and {a.effect for a in card.abilities} != _MONEY_EFFECTS:
            cause = "a Special has one effect, or gain_money with share_money"
            self.document.complain((*at, "abilities"), cause)
        return card

    def _lone_powers(self, spec: schema.LonePowersSpec, at: Location) -> LonePowers:
        abilities = (
            self._ability(entry, "illuminati", (*at, "abilities", index))
            for index, entry in enumerate(spec.abilities)
        )
        goal = replace(self._goal(spec.goal, (*at, "goal")), groups=spec.groups)
        return LonePowers(goal, tuple(abilities))

    def _check_group(self, card: Card, at: Location) -> None:
        refuse_repeats(self.document, (*at, "arrows"), card.exits)
        if card.exits and not card.power:
            self.document.complain((*at, "arrows"), "a Group of Power 0 has no arrows")
        if card.income < 0 and card.amount_of("upkeep") != -card.income:
            cause = (
                f"a negative income needs the ability {{effect: upkeep, amount: {-card.income}}}"
            )
            self.document.complain((*at, "income"), cause)

    def _ability(self, spec: schema.AbilitySpec, kind: CardKind, at: Location) -> Ability:
        self._check_usage(spec, kind, at)
        if spec.effect == "attack_bonus" and not (spec.amount or spec.when_leading):
            self.document.complain(at, 'attack_bonus needs "amount" or "when_leading"')
        if spec.effect == "set_roll" and spec.amount not in ROLLS:
            self.document.complain((*at, "amount"), "two dice show 2 to 12")
        ability = Ability(
            effect=spec.effect,
            amount=spec.amount,
            when_leading=spec.when_leading,
            attacks=tuple(spec.attacks),
            alignments=self._all(spec.alignments, (*at, "alignments"), self.alignment_names),
            cards=self._all(spec.cards, (*at, "cards"), self.card_names),
            instead_of=self._alignment(spec.instead_of, (*at, "instead_of")),
        )
        if isinstance(spec, schema.RuleAbilitySpec):
            return self._narrowed(ability, spec, at)
        return ability

    def _check_usage(self, spec: schema.AbilitySpec, kind: CardKind, at: Location) -> None:
        tables = (schema.EFFECT_USAGE, schema.RULE_USAGE)
        usages = [table[spec.effect] for table in tables if spec.effect in table]
        usage = next((each for each in usages if kind in each.on), usages[0])
        if kind not in usage.on:
            kinds = ", ".join(name for each in usages for name in each.on)
            self.document.complain(at, f"{spec.effect} works only on: {kinds}")
        self._check_keys(spec, spec.effect, usage.required, ("effect", *usage.optional), at)
        if spec.amount < 0 and not usage.signed:
            self.document.complain((*at, "amount"), f"{spec.effect} takes no amount below 0")

    def _narrowed(self, ability: Ability, spec: schema.RuleAbilitySpec, at: Location) -> Ability:
        """With the keys that only a rule card has."""
        if 0 < spec.power_below <= spec.power_from:
            self.document.complain((*at, "power_below"), "no Group has such a Power")
        triggers = schema.AFTER_AN_ATTACK.get(spec.effect)
        if triggers and spec.when and spec.when not in triggers:
            cause = f"{spec.effect} waits only for: {', '.join(triggers)}"
            self.document.complain((*at, "when"), cause)
        if spec.when == "start" and (spec.alignments or spec.power_from or spec.power_below):
            self.document.complain((*at, "when"), "the start of a game concerns no Group")
        return replace(
            ability,
            led_by=self._all(spec.led_by, (*at, "led_by"), self.alignment_names),
            per=self._all(spec.per, (*at, "per"), self.alignment_names),
            **spec.model_dump(include={"power_from", "power_below", "when", "limit"}),
        )

    def _goal(self, spec: schema.GoalSpec, at: Location) -> Goal:
        self._check_keys(spec, spec.kind, schema.GOAL_KEYS[spec.kind], ("kind",), at)
        return Goal(spec.kind, spec.amount, self._alignment(spec.alignment, (*at, "alignment")))

    def _check_keys(
        self,
        spec: BaseModel,
        what: str,
        required: tuple[str, ...],
        optional: tuple[str, ...],
        at: Location,
    ) -> None:
        for key, value in spec:
            if key in required and not value:
                self.document.complain(at, f'{what} needs "{key}"')
            elif value and key not in required + optional:
                self.document.complain((*at, key), f'{what} does not take "{key}"')

    def _alignment(self, typed: str, at: Location) -> str:
        return typed and self.document.resolve(at, typed, self.alignment_names)

    def _all(self, typed: list[str], at: Location, names: Names) -> tuple[str, ...]:
        return resolve_all(self.document, at, typed, names)
