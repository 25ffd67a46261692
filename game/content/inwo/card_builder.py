"""Turns a card's entries into its definition, and complains of what a schema cannot see."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from game.content import pack_parts
from game.content.common_schema import NamedCard
from game.content.inwo import effect_usage
from game.content.inwo import pack_schema as schema
from game.content.inwo.selector_parser import SelectorParser
from game.content.names import Names
from game.content.validation import Location
from game.rules.inwo.cards import Card, CardKind, Form, Goal
from game.rules.inwo.grammar import Charge, Effect, Play, Situation

_SELECTORS = {
    *Situation._fields[1:],
    *("who", "per", "like", "provided", "pick", "partner", "holds", "subject", "aimed_at"),
    *("at_most_per", "double", "extra", "victims", "instead_of", "link", "first"),
}


@dataclass(frozen=True)
class CardBuilder:
    phrases: SelectorParser
    # What a card may list under "alignments", "attributes" and "tags".
    known: dict[str, Names]
    emblems: Names

    def card(self, spec: NamedCard, kind: CardKind, at: Location) -> Card:
        document, fields = self.phrases.document, self._fields(spec, at)
        for key, names in self.known.items():
            fields[key] = pack_parts.resolve_all(document, (*at, key), fields.get(key, ()), names)
        fields["exits"] = fields.pop("arrows", ())
        pack_parts.refuse_repeats(document, (*at, "arrows"), fields["exits"])
        fields["emblem"] = document.resolve((*at, "emblem"), spec.emblem, self.emblems)
        fields["printed_name"] = spec.printed_name or ""
        for key, build in (
            ("abilities", self._ability),
            ("plays", self._play),
            ("goals", self._goal),
            ("forms", self._form),
        ):
            entries = enumerate(fields.get(key, ()))
            fields[key] = tuple(build(entry, (*at, key, index)) for index, entry in entries)
        card = Card(kind=kind, **fields)
        self._complain(at, effect_usage.card_problems(card))
        return card

    def _complain(self, at: Location, problems: Iterable[str]) -> None:
        for problem in problems:
            self.phrases.document.complain(at, problem)

    def _fields(self, spec: BaseModel, at: Location) -> dict[str, Any]:
        """A spec's values, with lists frozen and selectors read."""
        fields = {key: tuple(value) if isinstance(value, list) else value for key, value in spec}
        for key in _SELECTORS & fields.keys():
            fields[key] = fields[key] and self.phrases.selector(fields[key], (*at, key))
        if "attacks" in fields:
            fields["during"] = Situation(*(fields.pop(key) for key in Situation._fields))
        return fields

    def _effect(self, spec: schema.EffectSpec, at: Location) -> Effect:
        fields, phrases = self._fields(spec, at), self.phrases
        fields["traits"] = pack_parts.resolve_all(
            phrases.document, (*at, "traits"), spec.traits, phrases.traits
        )
        if spec.effect == "go_global":
            fields["stats"] = ("global",)
        return Effect(fields.pop("effect"), **fields)

    def _ability(self, spec: schema.EffectSpec, at: Location) -> Effect:
        effect = self._effect(spec, at)
        self._complain(at, effect_usage.effect_problems(effect, None))
        return effect

    def _charge(self, spec: schema.ChargeSpec, at: Location) -> Charge:
        fields, document = self._fields(spec, at), self.phrases.document
        if spec.doubled_by:
            fields["doubled_by"] = document.resolve(
                (*at, "doubled_by"), spec.doubled_by, self.known["alignments"]
            )
        return Charge(**fields)

    def _play(self, spec: schema.PlaySpec, at: Location) -> Play:
        fields = self._fields(spec, at)
        prices = (
            tuple(self._charge(each, (*at, key, n)) for n, each in enumerate(fields.pop(key)))
            for key in ("cost", "or_cost")
        )
        more = (
            tuple(self._charge(each, (*at, "more_costs", row, n)) for n, each in enumerate(price))
            for row, price in enumerate(fields.pop("more_costs"))
        )
        fields["prices"] = tuple(filter(None, (*prices, *more)))
        for key in ("does", "otherwise"):
            fields[key] = tuple(self._effect(e, (*at, key, n)) for n, e in enumerate(fields[key]))
        play = Play(**fields)
        self._complain(at, effect_usage.play_problems(play))
        for key in ("does", "otherwise"):
            for index, effect in enumerate(fields[key]):
                self._complain((*at, key, index), effect_usage.effect_problems(effect, play))
        return play

    def _form(self, spec: schema.FormSpec, at: Location) -> Form:
        plays = tuple(self._play(each, (*at, "plays", n)) for n, each in enumerate(spec.plays))
        goals = tuple(self._goal(each, (*at, "goals", n)) for n, each in enumerate(spec.goals))
        abilities = (self._ability(e, (*at, "abilities", n)) for n, e in enumerate(spec.abilities))
        return Form(spec.switch, plays, goals, tuple(abilities))

    def _goal(self, spec: schema.GoalSpec, at: Location) -> Goal:
        fields = self._fields(spec, at)
        # Where a pack has no alignments, every one of them is always held.
        fields["every_alignment"] &= any(self.known["alignments"])
        goal = Goal(**fields)
        self._complain(at, effect_usage.goal_problems(goal))
        return goal
